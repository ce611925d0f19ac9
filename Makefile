# Every target sets up what it needs. `make help` lists them.

ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
PY := "$(BIN)/python"
SOUP := $(PY) -m workshop.with_photos
STUBS := micropython-esp32-stubs==1.29.0.post1

# The tests start Python hundreds of times.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help play flash setup test tours check soak bench art screens words wheel

help: ## list these targets
	@$(PYTHON) -c "import re; [print('make %-8s %s' % m) for m in re.findall(r'(?m)^(\w+):.*#+ (.*)', open('Makefile').read())]"

play: .venv/installed ## play in a browser [ARGS="--pantry FILE"]
	$(SOUP) play $(ARGS)

flash: .venv/installed ## install on a board [BOARD=] [PORT=] [ARGS=]
	$(SOUP) flash $(if $(BOARD),--board "$(BOARD)") $(if $(PORT),--port "$(PORT)") $(ARGS)

setup: .venv/installed-dev ## install the command and the developers' tools in .venv

test: setup ## run the tests [ARGS="-k name"]
	$(PY) -m pytest -n 4 --dist worksteal -m "not long" $(ARGS)

tours: setup ## run the long tests: every screen, random walks, cuts and pulled cables
	$(PY) -m pytest -n 4 --dist worksteal -m long $(ARGS)

check: setup ## lint, check types, and compile every firmware file
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy
	$(PY) -m mypy --config-file mypy-micropython.ini
	$(PY) -m workshop compile
	$(PY) -m workshop scripts

soak: setup ## make 100,000 random moves, cuts and faults
	$(PY) -m workshop soak $(ARGS)

bench: setup ## measure beside the usual drivers [ARGS="--json FILE"]
	$(PY) -m workshop bench $(ARGS)

art: setup ## draw the firmware's pictures, font and pantries again
	$(PY) -m workshop art

screens: art ## take every picture in the manual again
	$(PY) -m workshop screens

words: setup ## start or refresh a translation, and draw its screens [ARGS=CODE]
	$(PY) -m workshop words $(ARGS)

wheel: setup ## build a wheel in dist/
	$(PY) -m build --wheel

.venv/installed: pyproject.toml
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Pocket Soup needs Python 3.11 or later. Name one with: make PYTHON=python3.11')"
	$(PYTHON) -m venv .venv
	$(PY) -m pip install --quiet --prefer-binary --editable .
	@$(PY) -c "open('$@', 'w').write('done')"

# The stubs get a folder of their own, where they cannot be taken for the host's modules.
.venv/installed-dev: .venv/installed
	$(PY) -m pip install --quiet --prefer-binary --editable ".[dev,photos]"
	$(PY) -m pip install --quiet --upgrade --target .venv/stubs $(STUBS)
	@$(PY) -c "open('$@', 'w').write('done')"
