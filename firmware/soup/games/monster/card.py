"""A recipe card, ready to draw."""

from soup.ui import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.ui.canvas import Picture


class Card:
    """Without pictures, its name stands in for them."""

    def __init__(self, name: str, small: "Picture", large: "Picture") -> None:
        self.name = name
        self.small = small
        self.large = large


FACE_DOWN = Card("Your own card", art.CARD_BACK, art.CARD_BACK_LARGE)
