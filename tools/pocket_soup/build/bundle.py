"""Packing compiled modules into the one file that the firmware's `soup/bundle.py` reads."""

import struct
from pathlib import PurePosixPath
from zlib import crc32

_ENTRY = struct.Struct("<2I")
_CHECKSUM = struct.Struct("<I")


def with_checksum(content: bytes) -> bytes:
    """MicroPython stops reading a compiled module at its end, so it never meets the checksum."""
    return content + _CHECKSUM.pack(crc32(content))


def bundle(files: dict[str, bytes]) -> bytes:
    """Take files by their paths inside the package, such as "/logic/stone.mpy"."""
    folders = {str(folder) for path in files for folder in PurePosixPath(path).parents}
    entries = {path: with_checksum(files[path]) for path in files} | dict.fromkeys(folders, b"")
    entries = dict(sorted(entries.items()))
    offset = 2 + _ENTRY.size * (len(entries) + 1) + _CHECKSUM.size
    index = b""
    for path, content in entries.items():
        index += _ENTRY.pack(crc32(path.encode()), offset)
        offset += len(content)
    index = with_checksum(index + _ENTRY.pack(0, offset))
    return struct.pack("<H", len(index)) + index + b"".join(entries.values())
