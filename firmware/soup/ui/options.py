"""Menu rows that hold a value."""

from micropython import const

from soup.logic.keypad import LEFT, RIGHT
from soup.logic.wording import N_
from soup.ui.menu import MIDDLE_Y, Item, draw_switch
from soup.ui.notices import draw_arrow

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Sequence

    from soup.logic.choices import Choices
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

OFF_ON = ((0, N_("Off")), (1, N_("On")))


class Option(Item):
    """An Item that holds one field of a record. Left and right step through its values, and save.

    Each value has a sentence for a name, in which {n} is the value.
    """

    holds_value = True

    def __init__(
        self,
        item: Item,
        record: "Choices",
        field: str,
        values: "Callable[[], Sequence[tuple[int, str]]]",
    ) -> None:
        super().__init__(item.icon, item.label, item.picture, None, item.house_rule)
        self._record = record
        self._field = field
        self._values = values

    def adjust(self, pocket: "Pocket", button: int) -> None:
        values = self._values()
        index = (self._index(values) + (-1 if button == LEFT else 1)) % len(values)
        setattr(self._record, self._field, values[index][0])
        pocket.save(self._record)
        pocket.preferences.apply()

    def is_house_rule(self) -> bool:
        return self.house_rule and (self._values() is OFF_ON or self._index(self._values()) > 0)

    def draw_foot(self, screen: "Canvas") -> None:
        values = self._values()
        value, name = values[self._index(values)]
        draw_arrow(screen, LEFT, 20, 52)
        draw_arrow(screen, RIGHT, 112, 52)
        screen.paragraph(self._name(screen, value, name), 25, 43, 86, 22)
        if values is OFF_ON:
            draw_switch(screen, bool(value), 29, MIDDLE_Y - 9)

    def _name(self, screen: "Canvas", value: int, name: str) -> str:
        return str(value) if name == "{n}" else screen.words.say(name, n=value)

    def _index(self, values: "Sequence[tuple[int, str]]") -> int:
        numbers = [value for value, _ in values]
        value = getattr(self._record, self._field)
        return numbers.index(value) if value in numbers else 0
