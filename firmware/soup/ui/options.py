"""Menu rows that hold a value."""

from soup.logic.keypad import LEFT
from soup.ui import art
from soup.ui.menu import MIDDLE_Y, Item, draw_switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Sequence

    from soup.logic.choices import Choices
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

OFF_ON = ((0, "Off"), (1, "On"))


class Option(Item):
    """One field of a record. Left and right step through its named values, and save it."""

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
        self.is_switch = values() is OFF_ON
        self.is_list = not self.is_switch

    def adjust(self, pocket: "Pocket", button: int) -> None:
        values = self._values()
        index = (self._index() + (-1 if button == LEFT else 1)) % len(values)
        setattr(self._record, self._field, values[index][0])
        pocket.save(self._record)
        pocket.apply_settings()

    def is_house_rule(self) -> bool:
        return self.house_rule and (self.is_switch or self._index() > 0)

    def draw_foot(self, screen: "Canvas") -> None:
        value, name = self._values()[self._index()]
        screen.picture(art.POINT_LEFT, 21, 52)
        screen.picture(art.POINT_RIGHT, 122, 52)
        screen.paragraph(name, 26, 43, 94, 22)
        if self.is_switch:
            draw_switch(screen, bool(value), 29, MIDDLE_Y - 9)

    def _index(self) -> int:
        values = [value for value, _ in self._values()]
        value = getattr(self._record, self._field)
        return values.index(value) if value in values else 0
