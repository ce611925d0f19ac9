"""The pages' modules and data as plain scripts, which alone a browser loads from a double click."""

import json
import posixpath
import re
from pathlib import Path
from typing import Any

PAGE = Path(__file__).parent / "page"
PAGES = {"play": "index.html", "cards": "cards.html", "install": "install.html"}
START = "shared/start.js"

_IMPORT = re.compile(r'^import (\{[\w\s,]*\}) from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function\*?|async function\*?) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(import|export)\s.*", re.MULTILINE)


def modules_of(page: str) -> dict[str, str]:
    """Return the text of each module that a page needs, after those that it imports."""
    found: dict[str, str] = {}

    def gather(name: str) -> None:
        if name not in found:
            text = (PAGE / name).read_text(encoding="utf-8")
            for _, target in _IMPORT.findall(text):
                gather(_resolved(name, target))
            found[name] = text

    gather(f"{page}/main.js")
    return found


def linked_script(page: str) -> bytes:
    modules = "".join(_as_function(name, text) for name, text in modules_of(page).items())
    return f'"use strict";\nconst MODULES = {{}};\n{modules}'.encode()


def data_script(name: str, value: Any) -> dict[str, bytes]:
    """Return the file that `loadData(name)` reads on a page."""
    line = f"(globalThis.SITE_DATA ??= {{}})[{json.dumps(name)}] = {json.dumps(value)};\n"
    return {f"{name}.js": line.encode()}


def markup_script(page: str) -> dict[str, bytes]:
    """Return the file by which index.html becomes this page. A template takes in its own markup."""
    markup = (PAGE / PAGES[page]).read_text(encoding="utf-8") + "<template>"
    lines = f"document.documentElement.dataset.page = {json.dumps(page)};\n"
    return {f"{PAGES[page]}.js": f"{lines}document.write({json.dumps(markup)});\n".encode()}


def data_in(script: bytes) -> Any:
    return json.loads(script.partition(b"] = ")[2].removesuffix(b";\n"))


def plain_micropython(module: str) -> bytes:
    """Return MicroPython's loader as a plain script. It makes itself the global loadMicroPython."""
    body = re.sub(r"export default \w+;|export (?=async function)", "", module)
    body = body.replace("import.meta.url", "document.baseURI")
    return f'(async () => {{"use strict";{body}\n}})();\n'.encode()


def _as_function(name: str, text: str) -> str:
    exports = ", ".join(exported for _, exported in _EXPORT.findall(text))
    body = _IMPORT.sub(lambda it: f'const {it[1]} = MODULES["{_resolved(name, it[2])}"];', text)
    body = _EXPORT.sub(r"\1", body)
    if line := _OTHER_FORM.search(body):
        raise ValueError(f"{name}: only named imports and exports can be linked, not: {line[0]}")
    return f'\nMODULES["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'


def _resolved(importer: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), target))
