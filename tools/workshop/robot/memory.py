"""A Stone Soup player who forgets nothing, and knows only the cards that have been shown."""

from soup.logic import stone as _rules

_NO_SOUP = (_rules.FIRE_OUT, _rules.STONE)


class Memory:
    def __init__(self, curious: bool = False) -> None:
        """A curious player turns every unseen card before cooking any, and so courts the fire."""
        self.seen: dict[int, int] = {}
        self._curious = curious

    def is_soup(self, place: int) -> bool:
        """Tell whether a Soup card was seen there. A pantry's may have numbers past the stone's."""
        return place in self.seen and self.seen[place] not in _NO_SOUP

    def pick(self, on_board: list[int], turned: list[int]) -> int:
        free = [place for place in on_board if place not in turned]
        unseen = [place for place in free if place not in self.seen]
        soup = [place for place in free if self.is_soup(place)]
        if turned:
            pairs = [place for place in soup if self.seen[place] == self.seen[turned[0]]]
        else:
            cards = [self.seen[place] for place in soup]
            pairs = [place for place in soup if cards.count(self.seen[place]) == 2]
        ranked = unseen + pairs if self._curious else pairs + unseen
        return (ranked + soup + free)[0]
