"""One row's thing: its name and its one picture, or what is wrong with them."""

import regex

from pocket_soup.errors import RowError
from pocket_soup.pantry.lists.beside import Beside
from pocket_soup.pantry.lists.cells import tidy
from pocket_soup.pantry.lists.kinds import graphemes, is_emoji, is_unusable
from pocket_soup.pantry.model import PictureFile, Thing
from pocket_soup.pantry.remarks import quote

WRONG_FORMAT = "is no PNG or JPEG, HEIC, WebP or SVG. Save it as one of those"
# A code page has a "?" for each half of an emoji. One "?" after words is a question.
_LOST_EMOJI = regex.compile(r"^\?|\?[?\p{L}]|\ufffd")
_DASH_BY_PICTURE = regex.compile(r"^[-–—:=] | [-–—=]$| ?:$")
_FORMULA_ERROR = regex.compile(r"#(N/A|[A-Z/0]+[!?]|###+)")


def thing_of(line: int, text: str, pictures: list[str], beside: Beside) -> Thing:
    """Take a row's name, which may have an emoji at one end, and its cells that hold a picture."""
    letters = graphemes(text)
    inline = [letter for letter in letters if is_emoji(letter)]
    lost = [each for each in pictures if not each.strip("?")]
    unusable = [each for each in pictures if is_unusable(each)]
    usable = inline + [each for each in pictures if each not in lost + unusable]
    if unusable and not usable:
        raise RowError(f"{unusable[0]} {WRONG_FORMAT}")
    if len(usable) > 1:
        raise RowError(f"there are two pictures, {usable[0]} and {usable[1]}. Keep one")
    if inline and inline[0] not in (letters[0], letters[-1]):
        raise RowError(f"{inline[0]} is inside the name. Put it at either end")

    name = tidy("".join(letter for letter in letters if letter not in inline))
    name = _DASH_BY_PICTURE.sub("", name) if inline else name
    picture = "".join(usable)
    has_emoji = len(graphemes(picture)) == 1 and is_emoji(picture)
    if not has_emoji and (_LOST_EMOJI.search(name) or (lost and not (picture and name))):
        raise RowError(
            f"{quote(' '.join([name, *lost]).strip())} has a ? where an editor lost an emoji or "
            "a letter. Type it again and save as UTF-8"
        )
    if not name:
        raise RowError("the name is missing. Write it beside the picture, with a comma between")
    if _FORMULA_ERROR.fullmatch(name):
        raise RowError("the name is a formula with no result. Mend it, and save the workbook again")
    if has_emoji or not picture:
        return Thing(name, picture or None, line=line)
    if not (found := beside.find(picture)):
        raise RowError(f"the picture {picture[:255]} is missing. Put it beside this file")
    return Thing(name, PictureFile(picture, found), line=line)
