"""Packing compiled modules into the one file that the firmware's `soup/bundle.py` reads."""

import ast
import struct
from collections.abc import Iterator
from pathlib import PurePosixPath
from zlib import crc32

_ENTRY = struct.Struct("<2I")


def needed_by(first: str, sources: dict[str, bytes]) -> list[str]:
    """Return the path of a source, and those of all the others that running it may import."""
    needed = [first]
    for path in needed:
        stems = [name.replace(".", "/") for name in _imports(ast.parse(sources[path]))]
        stems += [f"{package}/__init__" for package in PurePosixPath(path).parents]
        needed += sorted({f"{stem}.py" for stem in stems} & sources.keys() - set(needed))
    return needed


def _imports(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.ImportFrom):
        yield f"{node.module}"
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from _imports(child)


def bundle(modules: dict[str, bytes]) -> bytes:
    """Take compiled modules by the paths of their sources, such as "soup/logic/stone.py"."""
    modules = {name.removeprefix("soup")[:-2] + "mpy": modules[name] for name in modules}
    folders = {str(PurePosixPath(path).parent) for path in modules}
    entries = dict(sorted((modules | dict.fromkeys(folders, b"")).items()))
    offset = 2 + _ENTRY.size * (len(entries) + 1)
    index = b""
    for path, content in entries.items():
        index += _ENTRY.pack(crc32(path.encode()), offset)
        offset += len(content)
    index += _ENTRY.pack(0, offset)
    return struct.pack("<H", len(index)) + index + b"".join(entries.values())
