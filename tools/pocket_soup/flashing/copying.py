"""Carrying out a plan: files are staged, checked, and only then moved into place."""

import base64
import json
import tempfile
from contextlib import suppress
from pathlib import Path

from pocket_soup.build import digest
from pocket_soup.errors import SoupError
from pocket_soup.flashing.console import BoardError
from pocket_soup.flashing.plan import Plan
from pocket_soup.flashing.remote import Remote
from pocket_soup.terminal import progress_bar

# Files arrive here first, so that an unplugged cable leaves the old install whole.
STAGING = "soup-staging"
_PIECE_BYTES = 3072


def remove(paths: list[str], remote: Remote) -> int:
    """Remove files with no staging, which would need room. Return the free blocks."""
    return int(remote.call([["exec", f"_remove({paths!r})"]])["free_blocks"])


def carry_out(plan: Plan, remote: Remote) -> None:
    if not plan.writes:
        if plan.stale:
            remove(plan.stale, remote)
        return
    moves = [
        (f"{STAGING}/{index}.new", name, digest(content))
        for index, (name, content) in enumerate(plan.writes.items())
    ]
    staged = {new: plan.writes[name] for new, name, _ in moves}
    orders = {"moves": moves, "stale": plan.stale, "backup": plan.backup}
    staged[f"{STAGING}/plan"] = json.dumps(orders).encode()
    try:
        damaged = _send(staged, remote)
    except BoardError:
        with suppress(SoupError):
            remote.call([["exec", f"_discard({STAGING!r})"]])
        raise
    if damaged:
        raise SoupError(f"{damaged[0]} arrived damaged. Try another cable, and flash again.")


def _send(staged: dict[str, bytes], remote: Remote) -> list[str]:
    """Stage and commit in one connection. mpremote's `cp` is slower, and silent within a file."""
    pieces = [
        f"_put({path!r}, {base64.b64encode(content[at : at + _PIECE_BYTES])!r})"
        for path, content in staged.items()
        for at in range(0, len(content) or 1, _PIECE_BYTES)
    ]
    commands = [["exec", f"prepare({STAGING!r})"]]
    commands += [["run", str(index)] for index in range(len(pieces))]
    commands += [["exec", f"commit({STAGING!r})"]]
    sent = 0

    with tempfile.TemporaryDirectory() as folder, progress_bar("Copying") as show:

        def follow(line: str) -> None:
            nonlocal sent
            if '"put"' in line:
                sent += 1
                show(100 * sent / len(pieces))

        for index, piece in enumerate(pieces):
            Path(folder, str(index)).write_text(piece)
        return list(remote.call(commands, Path(folder), follow)["damaged"])
