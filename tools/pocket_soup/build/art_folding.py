"""Doing for `art.NAME` what MicroPython's `const` does only inside one module.

The pictures' names would take 5 KB of heap, and tip the pool of names into doubling, for 9 more.
"""

import ast
from functools import cache

from soup.ui import art


@cache
def with_art_folded(source: bytes) -> bytes:
    """Return the module with numbers for the names and no import of `art`, on the same lines."""
    nodes = list(ast.walk(ast.parse(source))) if b"art." in source else []
    uses = [node for node in nodes if isinstance(node, ast.Attribute) and _is_art(node.value)]
    if len(uses) != sum(map(_is_art, nodes)) or not all(hasattr(art, use.attr) for use in uses):
        return source  # It does something else with `art`, so it gets the module itself.
    edits: dict[ast.expr | ast.stmt, str] = {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == "soup.ui":
            others = [alias for alias in node.names if ast.unparse(alias) != "art"]
            if others != node.names:
                edits[node] = ast.unparse(
                    ast.ImportFrom("soup.ui", others, 0) if others else ast.Pass()
                )
    if edits:
        edits |= {use: f"({getattr(art, use.attr)!r})" for use in uses}
    return _edited(source, edits)


def _is_art(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id == "art"


def _edited(source: bytes, edits: dict[ast.expr | ast.stmt, str]) -> bytes:
    lines = source.splitlines(keepends=True)
    for node in sorted(edits, key=lambda each: (each.lineno, each.col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        line = lines[first][: node.col_offset] + edits[node].encode()
        lines[first : last + 1] = [
            line + lines[last][node.end_col_offset :],
            *[b"\n"] * (last - first),
        ]
    return b"".join(lines)
