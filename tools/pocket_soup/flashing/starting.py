"""Restarting a board, and telling from its console whether the game started, or why not."""

import re
from collections.abc import Collection

from pocket_soup.errors import SoupError
from pocket_soup.flashing.console import PROMPT, Console

_RUNNING = "Pocket Soup is running."
_DAMAGED = "Pocket Soup cannot start"
_VERDICT = rf"{_RUNNING}|{_DAMAGED}.*\n|{PROMPT}"
_WIRING_NEWS = r"(?:No display answers|The display's SDA and SCL are swapped)[^\r\n]*"
_OUR_FAULT = r'File "soup\.(?!py")'
_CHATTER = r'(OK)?(>>>|MicroPython \S+ on |Type "help|Use Ctrl-D|$)'
_START_S = 30
_LATE_NEWS_S = 0.3
_QUOTED_LINES = 6


def start_game(port: str, other_programs: Collection[str]) -> list[str]:
    """Restart the board, and return its warnings about the wiring once the game runs."""
    with Console(port) as console:
        console.interrupt()
        console.restart()
        try:
            console.hear(_VERDICT, _START_S)
        except OSError:
            console.reconnect()
            console.hear(_VERDICT, _START_S)
        if _RUNNING in console.heard:
            console.hear(PROMPT, _LATE_NEWS_S)
            if not re.search(f"{_OUR_FAULT}|{PROMPT}", console.heard):
                return list(dict.fromkeys(re.findall(_WIRING_NEWS, console.heard)))
        said = _quoted(console.heard)
        cause = _cause(console, other_programs)
    raise SoupError(f"The files are installed, but the game did not start. {cause}{said}")


def _cause(console: Console, other_programs: Collection[str]) -> str:
    heard = console.heard
    if "Brownout" in heard:
        return "Its supply is too weak. Try another cable or USB socket."
    for name in re.findall(r'File "/?([\w.-]+)"', heard):  # Only names that are safe to paste.
        if name in other_programs:
            return f"The board's {name} raised an error. {_set_aside(console.port, name)}"
    if "boot.py" in other_programs:
        if not re.search(_VERDICT, heard):
            what = f"did not let it begin within {_START_S} seconds"
        elif re.search(PROMPT, heard) and (folder := _working_folder(console)) != "/":
            what = f"moves to the folder {folder}, so MicroPython does not find the game"
        else:
            what = "runs before it, and is the likely cause"
        return f"The board's boot.py {what}. {_set_aside(console.port, 'boot.py')}"
    what = "It stopped" if re.search(_VERDICT, heard) else f"{_START_S} seconds passed"
    return (
        f"{what} before the first picture. Press the board's reset button. If that does not help, "
        "give it a fresh start with --micropython official, which keeps saves and pantries."
    )


def _working_folder(console: Console) -> str:
    console.interrupt()
    console.run("import os; print('@' + os.getcwd() + '@')")
    console.hear("@.*@", 5)
    found = re.search("@(.*)@", console.heard)
    return found[1] if found else "/"


def _set_aside(port: str, name: str) -> str:
    rename = f"import os; os.rename('/{name}', '/{name}.bak')"
    return f'Change it, or set it aside:\n  mpremote connect {port} resume exec "{rename}" + reset'


def _quoted(heard: str) -> str:
    lines = [line for line in heard.splitlines() if line.strip() and not re.match(_CHATTER, line)]
    last = "".join(f"\n  | {line[:200]}" for line in lines[-_QUOTED_LINES:])
    return f"\nThe last that the board said:{last}" if last else ""
