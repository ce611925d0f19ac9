"""Menu rows that hold a value."""

from micropython import const

from soup.logic.wording import N_
from soup.ui.menu import MIDDLE_Y, Item, draw_switch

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

    def count(self) -> int:
        return len(self._values())

    def position(self) -> int:
        """Return the place of the record's value among the values."""
        numbers = [value for value, _ in self._values()]
        value = getattr(self._record, self._field)
        return numbers.index(value) if value in numbers else 0

    def name_of(self, screen: "Canvas", position: int) -> str:
        value, name = self._values()[position]
        return str(value) if name == "{n}" else screen.words.say(name, n=value)

    def adjust(self, pocket: "Pocket", step: int) -> None:
        value, _ = self._values()[(self.position() + step) % self.count()]
        setattr(self._record, self._field, value)
        pocket.save(self._record)
        pocket.preferences.apply()

    def is_house_rule(self) -> bool:
        return self.house_rule and (self._values() is OFF_ON or self.position() > 0)

    def draw_picture(self, screen: "Canvas") -> None:
        super().draw_picture(screen)
        if self._values() is OFF_ON:
            draw_switch(screen, bool(self.position()), 29, MIDDLE_Y - 9)
