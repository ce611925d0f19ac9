"""Monster Soup's colour screens, which are read from the flash only as they are wanted.

The whole game and a colour glass's code do not fit in the heap together. So stand-ins take the
places of most modules, of which only the one used last is kept. A function that is still in use
keeps its own module. They must hold no state, and be imported whole rather than name by name.
"""

import sys

from soup.games import monster
from soup.games.preload import module_named


class _StandIn:
    _kept: "dict[str, object]" = {}

    def __init__(self, name: str) -> None:
        self._path = name
        sys.modules.setdefault(name, self)  # type: ignore[arg-type]

    def __getattr__(self, field: str) -> object:
        name = self._path
        if name not in self._kept:
            self._kept.clear()
            sys.modules.pop(name)
            try:
                self._kept[name] = module_named(name)
            finally:  # Importing put the module itself in both places.
                sys.modules[name] = self  # type: ignore[assignment]
                setattr(monster, name.split(".")[-1], self)
        return getattr(self._kept[name], field)


for name in ("setup", "bags", "flow", "scoring", "view", "choice_view", "recipe_view"):
    _StandIn("soup.games.monster." + name)
