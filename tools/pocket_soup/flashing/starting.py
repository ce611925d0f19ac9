"""Restarting a board, and telling from its console whether the game started, or why not."""

import re
from collections.abc import Collection

from pocket_soup.errors import SoupError
from pocket_soup.flashing.link import PROMPT, Link

RUNNING = "Pocket Soup is running."
# These patterns are the page's too.
VERDICT = rf"{RUNNING}|Pocket Soup cannot start.*\r?\n|{PROMPT}"
STOPPED = rf'File "soup\.(?!py")|Pocket Soup cannot start|{PROMPT}'
NO_DISPLAY = "No display answers"

_WIRING_NEWS = rf"(?:{NO_DISPLAY}|The display's SDA and SCL are swapped)[^\r\n]*"
_CHATTER = r'(OK)?(>>>|>|MicroPython \S+ on |Type "help|Use Ctrl-D|$)'
_START_S = 30
_LATE_NEWS_S = 0.3
_QUOTED_LINES = 6


def start_game(link: Link, other_programs: Collection[str]) -> list[str]:
    """Restart the stopped board, and return its warnings about the wiring once the game runs."""
    link.restart()
    try:
        link.hear(VERDICT, _START_S)
    except OSError:
        link.follow_reset()
        link.hear(VERDICT, _START_S)
    if RUNNING in link.heard and not link.hear(STOPPED, _LATE_NEWS_S):
        return list(dict.fromkeys(re.findall(_WIRING_NEWS, link.heard)))
    said = _quoted(link.heard)
    cause = _cause(link, other_programs)
    raise SoupError(f"The files are installed, but the game did not start. {cause}{said}")


def _cause(link: Link, other_programs: Collection[str]) -> str:
    heard = link.heard
    if "Brownout" in heard:
        return "Its supply is too weak. Try another cable or USB socket."
    for name in re.findall(r'File "/?([\w.-]+)"', heard):  # Only names that are safe to paste.
        if name in other_programs:
            return f"The board's {name} raised an error. {_set_aside(link.port, name)}"
    if "boot.py" in other_programs:
        if not re.search(VERDICT, heard):
            what = f"did not let it begin within {_START_S} seconds"
        elif re.search(PROMPT, heard) and (folder := _working_folder(link)) != "/":
            what = f"moves to the folder {folder}, so MicroPython does not find the game"
        else:
            what = "runs before it, and is the likely cause"
        return f"The board's boot.py {what}. {_set_aside(link.port, 'boot.py')}"
    what = "It stopped" if re.search(VERDICT, heard) else f"{_START_S} seconds passed"
    return (
        f"{what} before the first picture. Press the board's reset button. If that does not help, "
        "give it a fresh start with --micropython official, which keeps saves and pantries."
    )


def _working_folder(link: Link) -> str:
    link.interrupt()
    link.ask("import os; print('@' + os.getcwd() + '@')", "@.*@")
    return link.heard.split("@")[-2]


def _set_aside(port: str, name: str) -> str:
    rename = f"import os; os.rename('/{name}', '/{name}.bak')"
    return f'Change it, or set it aside:\n  mpremote connect {port} resume exec "{rename}" + reset'


def _quoted(heard: str) -> str:
    lines = [line for line in heard.splitlines() if line.strip() and not re.match(_CHATTER, line)]
    last = "".join(f"\n  | {line[:200]}" for line in lines[-_QUOTED_LINES:])
    return f"\nThe last that the board said:{last}" if last else ""
