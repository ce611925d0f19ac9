"""The `flash` command: survey the board, copy what changed, and hear that the game starts."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from pocket_soup.build import PROFILE_FILE, Files, device_files
from pocket_soup.errors import SoupError
from pocket_soup.flashing import copying, kept, micropython
from pocket_soup.flashing.console import BoardError, NoAnswer
from pocket_soup.flashing.fitness import wanted_profile
from pocket_soup.flashing.image import Image, read_image
from pocket_soup.flashing.plan import Plan, Survey, choose_profile, make_plan
from pocket_soup.flashing.remote import Remote
from pocket_soup.flashing.starting import start_game
from pocket_soup.languages.device import overruling
from pocket_soup.pantry.file_format import FOLDER, device_path
from pocket_soup.profile.reading import Profile
from pocket_soup.terminal import agrees


def flash(
    port: str,
    named: Profile | None,
    pantries: Files,
    remove_pantries: list[str],
    yes: bool,
    image_name: str | None = None,
    language: str | None = None,
) -> None:
    """Install the game. `image_name`, a file or "official", is put on the erased board first.

    Given no `language`, the board keeps its own.
    """
    for name in remove_pantries:
        if {device_path(name), device_path(Path(name).stem)} & set(pantries):
            raise SoupError(f'The pantry "{name}" is both added and removed. Choose one.')
    if image_name and remove_pantries:
        raise SoupError("Remove the pantry first, in a run without --micropython.")
    from_file = image_name and image_name.lower() != micropython.OFFICIAL
    image = read_image(Path(image_name)) if image_name and from_file else None
    print(f"Looking at the board on {port}...", flush=True)
    if image_name:
        _reinstall(Remote(port), named, image, yes)
    remote = Remote(port)
    try:
        survey = _survey(remote)
    except NoAnswer as silence:
        if image_name:
            raise
        micropython.offer(port, silence, wanted_profile(named, None))
        survey = _survey(remote)
    _install(remote, survey, named, pantries, remove_pantries, yes, language)
    for warning in start_game(port, survey.other_programs):
        print(f"Warning: {warning}", file=sys.stderr)
    print("Pocket Soup is running.")


def _reinstall(remote: Remote, named: Profile | None, given: Image | None, yes: bool) -> None:
    survey = None
    with suppress(NoAnswer, BoardError):  # Just what a new MicroPython may mend.
        survey = _survey(remote)
    with _restarted_if_refused(remote if survey else None):
        image = micropython.prepare(remote, survey, named, given, yes)
    micropython.write(remote.port, image)


def _install(
    remote: Remote,
    survey: Survey,
    named: Profile | None,
    pantries: Files,
    remove_pantries: list[str],
    yes: bool,
    language: str | None,
) -> None:
    with _restarted_if_refused(remote):
        held = kept.kept_for(survey)
        survey = replace(survey, profile=held.pop(PROFILE_FILE, survey.profile))
        profile = choose_profile(survey, named)
        # What was kept goes first, so it is back before the board can be taken for installed.
        files = held | device_files(profile, language and overruling(language)) | pantries
        # Room is judged only once the unwanted pantries are gone.
        draft = make_plan(replace(survey, free_blocks=sys.maxsize), files, remove_pantries)
        _require_consent(draft, yes)
        if unwanted := [name for name in draft.stale if name.startswith(f"{FOLDER}/")]:
            survey = _without(unwanted, survey, remote)
        plan = make_plan(survey, files, [])

    print(f"Installing for {profile.title}.", flush=True)
    copying.carry_out(plan, remote)
    kept.forget(survey)
    if held:
        print("The saves and pantries from before the erase are back.")
    if plan.backup:
        print(f"The old main.py is kept on the board as {plan.backup}.")
    print(
        f"{len(plan.writes)} files written, {len(files) - len(plan.writes)} unchanged, "
        f"{len(draft.stale)} removed. All verified. Restarting...",
        flush=True,
    )


def _survey(remote: Remote) -> Survey:
    return Survey.from_report(remote.call([["exec", f"survey({copying.STAGING!r})"]]))


def _without(pantries: list[str], survey: Survey, remote: Remote) -> Survey:
    free_blocks = copying.remove(pantries, remote)
    print(f"Removed {', '.join(Path(name).stem for name in pantries)}.", flush=True)
    files = {name: survey.files[name] for name in survey.files if name not in pantries}
    return replace(survey, files=files, free_blocks=free_blocks)


def _require_consent(plan: Plan, yes: bool) -> None:
    question = f"The board has somebody else's main.py. Replace it, keeping {plan.backup}?"
    if plan.replaces_stranger and not (yes or agrees(question)):
        raise SoupError(
            "The board has somebody else's main.py, so nothing was changed. "
            f"Add --yes to replace it and keep a copy as {plan.backup}."
        )


@contextmanager
def _restarted_if_refused(remote: Remote | None) -> Iterator[None]:
    try:
        yield
    except SoupError:
        if remote:
            remote.restart()  # Looking stopped whatever it was running.
        raise
