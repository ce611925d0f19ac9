"""One thing's name and its one picture, or what is wrong with them."""

from dataclasses import dataclass

import regex

from pocket_soup.errors import RowError
from pocket_soup.pantry.cards.emoji import is_emoji
from pocket_soup.pantry.lists.cells import graphemes, is_unusable, quote, tidy

# A code page has a "?" for each half of an emoji. One "?" after words is a question.
_LOST_EMOJI = regex.compile(r"^\?|\?\?|\ufffd")
_DASH_BY_PICTURE = regex.compile(r"^[-–—:=] | [-–—=]$| ?:$")


@dataclass(frozen=True)
class Entry:
    name: str
    emoji: str = ""
    file: str = ""


def entry_of(text: str, pictures: list[str]) -> Entry:
    """Take a row's name, which may have an emoji at one end, and its cells that hold a picture."""
    letters = graphemes(text)
    inline = [letter for letter in letters if is_emoji(letter)]
    lost = [each for each in pictures if not each.strip("?")]
    unusable = [each for each in pictures if is_unusable(each)]
    usable = inline + [each for each in pictures if each not in lost + unusable]
    if unusable and not usable:
        raise RowError(f"{unusable[0]} is no PNG or JPEG, HEIC or WebP. Save it as one of those")
    if len(usable) > 1:
        raise RowError(f"there are two pictures, {usable[0]} and {usable[1]}. Keep one")
    if inline and inline[0] not in (letters[0], letters[-1]):
        raise RowError(f"{inline[0]} is inside the name. Put it at either end")

    name = tidy("".join(letter for letter in letters if letter not in inline))
    if inline:
        name = _DASH_BY_PICTURE.sub("", name)
    picture = "".join(usable)
    has_emoji = len(graphemes(picture)) == 1 and is_emoji(picture)
    if not has_emoji and (_LOST_EMOJI.search(name) or (lost and not (picture and name))):
        raise RowError(
            f"{quote(' '.join([name, *lost]).strip())} has a ? where an editor lost an emoji or "
            "a letter. Type it again and save as UTF-8"
        )
    if not name:
        raise RowError("the name is missing. Write it beside the picture, with a comma between")
    return Entry(name, emoji=picture) if has_emoji else Entry(name, file=picture)
