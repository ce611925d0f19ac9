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
        self.next = 0, 0  # Where the file is that /next.mpy stands for.

    def mount(self, *options: bool) -> None:
        pass

    umount = mount

    def ilistdir(self, path: str) -> object:
        return iter(())

    def stat(self, path: str) -> "tuple[int, ...]":
        if path in ("/next", "/next.py"):
            raise OSError(2)
        start, end = self.find(path)
        if start:
            return (_FILE if end > start else _FOLDER, 0, 0, 0, 0, 0, end - start, 0, 0, 0)
        if self.find(path.split(".")[0] + ".mpy")[0] or path.endswith("/__init__.py"):
            raise OSError(2)
        return os.stat("/soup" + path)

    def open(self, path: str, mode: str) -> object:
        start, end = self.find(path)
        if not start:
            return open("/soup" + path, mode)
        self._file.seek(start)
        try:
            return BytesIO(self._read(end - start))
        except MemoryError:  # No gap in the heap is so large, so it is read twice, in pieces.
            self._file.seek(start)
            checksum = 0
            for at in range(start, end, 256):
                checksum = crc32(self._file.read(min(256, end - at)), checksum)
            self._check(checksum)
            file = open(self._path, "rb")
            file.seek(start)
            return file

    def _read(self, length: int) -> bytes:
        content = self._file.read(length)
        self._check(crc32(content))
        return content

    def _check(self, checksum: int) -> None:
        if checksum != _WHOLE:
            raise ImportError(self._path + " is damaged")

    def find(self, path: str) -> "tuple[int, int]":
        if path == "/next.mpy":
            return self.next
        at = self._index.find(pack("<I", crc32(path.encode())))
        if at < 0:
            return 0, 0
        _, start, _, end = unpack_from("<4I", self._index, at)
        return start, end


def load(name: str) -> None:
    """Import a module of `soup` as `import` would, but in less memory.

    MicroPython keeps for good each path that it imports from, so here they all have the same one.
    """
    if name in sys.modules:
        return
    package, _, child = name.rpartition(".")
    load(package)
    _bundle.next = _bundle.find(name[4:].replace(".", "/") + ".mpy")
    if "soup.next" in sys.modules:  # That path is taken by the module that asks.
        __import__(name)
        return
    if _bundle.next[0]:
        try:
            __import__("soup.next")
        except ImportError:  # A relative import needs the module's true name.
            pass
    if not (module := sys.modules.pop("soup.next", None)):  # Or it is a package, or not bundled.
        __import__(name)
        return
    del globals()["next"]
    module.__name__ = name = f"{package}.{child}"  # Made anew, it shares the module's own copy.
    sys.modules[name] = module
    setattr(sys.modules[package], child, module)


# Collecting now and then while code is read keeps what lives together, and large blocks free.
gc.threshold(60_000)
_bundle = _Bundle()
__path__ = "/." + __name__
try:
    vfs.umount(__path__)  # `soup` may have been imported and forgotten before.
except OSError:
    pass
vfs.mount(_bundle, __path__)
