"""Which of the firmware's modules import which, and so the order in which to read them."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache

Sources = dict[str, bytes]  # By dotted name.

_GAMES = "soup.games."


def needed_by(roots: Iterable[str], sources: Sources, lazily_too: bool = False) -> list[str]:
    """Return the roots and all that they import, each after what it imports itself."""
    order: list[str] = []
    seen: set[str] = set()

    def visit(name: str) -> None:
        if name in sources and name not in seen:
            seen.add(name)
            visit(name.rpartition(".")[0])
            for imported in _imported_by(sources[name], lazily_too):
                visit(imported)
            order.append(name)

    for root in roots:
        visit(root)
    return order


def doors(sources: Sources) -> dict[str, list[str]]:
    """Return what `main.py` reads for the app, and `games/preload.py` for each part of `games`."""
    at_home = needed_by(["soup.app"], sources)
    pages = [name for name in sources if name.startswith(_GAMES) and name.endswith(".records")]
    parts = {"soup.app": at_home}
    for door in sources:
        if door.startswith(_GAMES) and door.count(".") == 2 and door not in at_home:
            inside = [name for name in sources if name.startswith(f"{door}.")]
            roots = pages if door in pages else [name for name in inside if name not in pages]
            order = needed_by([door, *roots], sources)
            parts[door] = [name for name in order if name not in at_home]
    return parts


@cache
def _imported_by(source: bytes, lazily_too: bool) -> list[str]:
    return list(_imports(ast.parse(source), lazily_too))


def _imports(node: ast.AST, lazily_too: bool) -> Iterator[str]:
    if isinstance(node, ast.ImportFrom):
        yield f"{node.module}"
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test) in ("TYPE_CHECKING", "False"):
        return
    elif lazily_too or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        for child in ast.iter_child_nodes(node):
            yield from _imports(child, lazily_too)
