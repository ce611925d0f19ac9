"""A flash, from start to end: meet the board, plan, ask, copy, and hear that the game starts."""

import json
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pocket_soup.build import PROFILE_FILE, Files, device_files, digest
from pocket_soup.errors import SoupError
from pocket_soup.flashing import esptool, micropython, remembered
from pocket_soup.flashing.image import OFFICIAL, read_image
from pocket_soup.flashing.link import BoardError, Link, NoAnswer
from pocket_soup.flashing.on_board.pantries import things_in
from pocket_soup.flashing.pantries import Offered, fitted, installed_path, made_from_same_list
from pocket_soup.flashing.remote import Remote
from pocket_soup.flashing.starting import NO_DISPLAY, RUNNING, start_game
from pocket_soup.languages.device import overruling
from pocket_soup.pantry.file_format import FOLDER, device_path
from pocket_soup.profile.reading import Profile, board_names, load_profile, make_profile
from pocket_soup.terminal import agrees


@dataclass(frozen=True)
class Wishes:
    """What the command was given. With no profile or language, the board keeps its own."""

    profile: Profile | None = None
    pantries: dict[str, Offered] = field(default_factory=dict)
    remove_pantries: list[str] = field(default_factory=list)
    language: str | None = None
    micropython: str | None = None  # A file or "official", to put on the erased board first.
    yes: bool = False


def flash(port: str, wishes: Wishes) -> None:
    for name in wishes.remove_pantries:
        if {device_path(name), device_path(Path(name).stem)} & wishes.pantries.keys():
            raise SoupError(f'The pantry "{name}" is both added and removed. Choose one.')
        if wishes.micropython:
            raise SoupError("Remove the pantry first, in a run without --micropython.")
    print(f"Looking at the board on {port}...", flush=True)
    with Link(port) as link:
        remote = _with_new_micropython(link, wishes) if wishes.micropython else _meet(link, wishes)
        profile = _profile_for(remote, wishes)
        remote.require_fit(profile)
        _install(remote, profile, wishes)
        warnings = start_game(link, remote.survey.other_programs)
    was_named = wishes.profile or profile.settings != load_profile().settings
    if not was_named and any(warning.startswith(NO_DISPLAY) for warning in warnings):
        print(f"Warning: {_which_board()}", file=sys.stderr)
        return
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    print(RUNNING)


def _meet(link: Link, wishes: Wishes) -> Remote:
    try:
        return Remote(link)
    except NoAnswer as silence:
        micropython.offer(link, silence, _profile_for(None, wishes))
        return Remote(link)


def _with_new_micropython(link: Link, wishes: Wishes) -> Remote:
    esptool.require()
    name = str(wishes.micropython)
    image = None if name.lower() == OFFICIAL else read_image(Path(name))
    remote = None
    with suppress(NoAnswer, BoardError):  # Just what a new MicroPython may mend.
        remote = Remote(link)
    micropython.replace(link, remote, _profile_for(remote, wishes), image, wishes.yes)
    return Remote(link)


def _profile_for(remote: Remote | None, wishes: Wishes) -> Profile:
    """Return the named profile, or else the board's own, or else the default."""
    if wishes.profile or not remote:
        return wishes.profile or load_profile()
    own = remote.survey.profile or json.loads(remote.held.get(PROFILE_FILE, "null"))
    if not (own or remote.survey.installed):
        return load_profile()
    try:
        return make_profile(own or {}, "the board's profile")
    except SoupError as error:
        raise SoupError(
            f"The profile on the board cannot be read ({error}). Name one with --board."
        ) from error


def _install(remote: Remote, profile: Profile, wishes: Wishes) -> None:
    on_board = remote.survey.pantries
    pantries = {}
    for path, offered in wishes.pantries.items():
        old = remote.index_line(path) if path in on_board else remote.held.get(path, b"")
        pantries[path] = fitted(offered.content, profile, old)
    firmware = device_files(profile, wishes.language and overruling(wishes.language))
    files = remote.held | firmware | pantries
    unwanted = sorted({installed_path(name, on_board) for name in wishes.remove_pantries})
    sources = {
        path: made_from_same_list(on_board[path], wishes.pantries[path])
        for path in pantries.keys() & on_board.keys()
    }
    plan = remote.call("plan", order_for(files) | {"sources": sources, "remove": unwanted})
    for kind, path in plan["questions"]:
        _require_consent(kind, path, plan["backups"].get(path), wishes.yes)

    print(f"Installing for {profile.title}.", flush=True)
    remote.carry_out([files[path] for path in plan["writes"]])
    remembered.forget(remote.survey.serial_number)
    for path, content in pantries.items():
        remembered.note_source(content, wishes.pantries[path].source)

    if remote.held:
        print("The saves and pantries from before the erase are back.")
    if unwanted:
        print(f"Removed {', '.join(Path(path).stem for path in unwanted)}.")
    for path, backup in plan["backups"].items():
        print(f"The old {path} is kept on the board as {backup}.")
    written, removed = len(plan["writes"]), len(plan["stale"]) + len(unwanted)
    print(
        f"{written} files written, {len(files) - written} unchanged, {removed} removed. "
        "All verified. Restarting...",
        flush=True,
    )


def order_for(files: Files) -> dict[str, Any]:
    return {
        "files": {path: [len(content), digest(content)] for path, content in files.items()},
        "main": files["main.py"].decode(),
        "things": {path: things_in(files[path]) for path in files if path.startswith(FOLDER)},
    }


def _require_consent(kind: str, path: str, backup: str | None, yes: bool) -> None:
    keeping = f", keeping a copy as {backup}" if backup else ""
    in_the_way = {
        "stranger": f"somebody else's {path}",
        "pantry": f'a different pantry called "{Path(path).stem}"',
        "save": f"its own {path}",
    }[kind]
    if not (yes or agrees(f"The board has {in_the_way}. Replace it{keeping}?")):
        or_rename = " To have both, give yours another name." if kind == "pantry" else ""
        raise SoupError(
            f"The board has {in_the_way}, so nothing was changed. "
            f"Add --yes to replace it{keeping}.{or_rename}"
        )


def _which_board() -> str:
    profiles = {name: load_profile(name) for name in board_names()}
    ready_made = "".join(
        f"\n  --board {name:14} {profile.title}"
        for name, profile in profiles.items()
        if profile.settings["display"]["built_in"]
    )
    return (
        f"{NO_DISPLAY}, and no board was named, so this is set up for the breadboard build, "
        "devkit. For a ready-made board, flash again with its name (BOARD= for make):"
        f"{ready_made}\nIf it is the breadboard, --board devkit says which wires to check."
    )
