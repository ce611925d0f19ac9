"""Bringing up a board on the unix port, with its flash image mounted as the root."""

import os

import vfs

from emulator import ports
from emulator.board import Board
from emulator.flash import Flash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emulator.clock import Clock


def wire_up(setup: "dict[str, Any]", clock: "Clock") -> "tuple[Board, Flash]":
    board = Board(setup, clock)
    clock.drive_scheduler()
    ports.install(board, setup["seed"])
    return board, Flash(setup["image"], board)


def mount(flash: "Any") -> None:
    """From here on the host's files are out of reach."""
    if flash.is_blank():
        vfs.VfsLfs2.mkfs(flash)
    filesystem = vfs.VfsLfs2(flash)  # type: ignore[abstract]
    vfs.umount("/")
    vfs.mount(filesystem, "/")
    os.chdir("/")
