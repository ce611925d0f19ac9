"""Folding constants that MicroPython's compiler would leave in RAM. Every line stays in its place.

The pictures' names would take 5 KB of heap, and tip the pool of names into doubling, for 9 more.
"""

import ast
from functools import cache

from soup.ui import art

_Edits = dict[ast.expr | ast.stmt, str]

_ONLY_FOR_THE_HOST = (
    b"from micropython import const",  # The compiler knows the word without it.
    b"from soup.logic import const",
    b"TYPE_CHECKING = const(False)",
)


@cache
def folded(source: bytes) -> bytes:
    nodes = list(ast.walk(ast.parse(source)))
    return _edited(source, _without_host_names(source, nodes) | _with_numbers_for_art(nodes))


def _without_host_names(source: bytes, nodes: list[ast.AST]) -> _Edits:
    lines = source.splitlines()
    edits: _Edits = {}
    for node in nodes:
        if isinstance(node, ast.If) and _is_name(node.test, "TYPE_CHECKING"):
            edits[node.test] = "False"
        elif isinstance(node, ast.stmt) and lines[node.lineno - 1] in _ONLY_FOR_THE_HOST:
            edits[node] = "pass"
    return edits


def _with_numbers_for_art(nodes: list[ast.AST]) -> _Edits:
    """Do for `art.NAME` what `const` does only inside one module, and drop the import."""
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    uses = [node for node in attributes if _is_name(node.value, "art")]
    mentions = sum(_is_name(node, "art") for node in nodes)
    if len(uses) != mentions or not all(hasattr(art, use.attr) for use in uses):
        return {}  # It does something else with `art`, so it gets the module itself.
    edits: _Edits = {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == "soup.ui":
            others = [alias for alias in node.names if ast.unparse(alias) != "art"]
            if others != node.names:
                edits[node] = ast.unparse(
                    ast.ImportFrom("soup.ui", others, 0) if others else ast.Pass()
                )
    return edits and edits | {use: f"({getattr(art, use.attr)!r})" for use in uses}


def _is_name(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def _edited(source: bytes, edits: _Edits) -> bytes:
    lines = source.splitlines(keepends=True)
    for node in sorted(edits, key=lambda each: (each.lineno, each.col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        line = lines[first][: node.col_offset] + edits[node].encode()
        lines[first : last + 1] = [
            line + lines[last][node.end_col_offset :],
            *[b"\n"] * (last - first),
        ]
    return b"".join(lines)
