"""Serves every compiled module of `soup` out of one file. `build` installs it as `soup/__init__`.

Finding a file on littlefs takes about 10 ms, and an import looks for three. The bundle is a count
of bytes, that many bytes of index, and the files. The index has for each file the checksum of
its path and its offset, and then one more offset. A folder is a file of no length.
The index and each file end in their own checksum, because damaged code can hang the chip.
A second copy of this module, `soup/spare`, serves the spare bundle.
"""

import sys

import vfs

# These are built in, but MicroPython would search the flash for each of them first.
path = sys.path[:]
sys.path.clear()
try:
    import gc
    import os
    from binascii import crc32
    from io import BytesIO
    from struct import pack, unpack_from

    from micropython import const
finally:
    sys.path[:] = path
    del path

_FOLDER = const(0x4000)
_FILE = const(0x8000)
_WHOLE = const(0x2144DF1C)  # The checksum of any bytes that end in their own.


class _Bundle:
    """A read-only filesystem. What the bundle lacks may still be somebody's own file in /soup."""

    def __init__(self) -> None:
        self._path = "/soup/spare.bin" if __name__ == "spare" else "/soup/modules.bin"
        self._file = open(self._path, "rb")
        self._index = self._read(int.from_bytes(self._file.read(2), "little"))

    def mount(self, *options: bool) -> None:
        pass

    def ilistdir(self, path: str) -> object:
        return iter(())

    def stat(self, path: str) -> "tuple[int, ...]":
        start, end = self._find(path)
        if start:
            return (_FILE if end > start else _FOLDER, 0, 0, 0, 0, 0, end - start, 0, 0, 0)
        if self._find(path.split(".")[0] + ".mpy")[0] or path.endswith("/__init__.py"):
            raise OSError(2)
        return os.stat("/soup" + path)

    def open(self, path: str, mode: str) -> object:
        start, end = self._find(path)
        if not start:
            return open("/soup" + path, mode)
        self._file.seek(start)
        return BytesIO(self._read(end - start))

    def _read(self, length: int) -> bytes:
        content = self._file.read(length)
        if crc32(content) != _WHOLE:
            raise ImportError(self._path + " is damaged")
        return content

    def _find(self, path: str) -> "tuple[int, int]":
        at = self._index.find(pack("<I", crc32(path.encode())))
        if at < 0:
            return 0, 0
        _, start, _, end = unpack_from("<4I", self._index, at)
        return start, end


# Collecting now and then while code is read keeps what lives together, and large blocks free.
gc.threshold(60_000)
__path__ = "/." + __name__
try:
    vfs.mount(_Bundle(), __path__)
except OSError as error:
    if error.errno != 1:  # EPERM: `soup` was imported before, and its bundle is still mounted.
        raise
