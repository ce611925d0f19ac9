"""What `build` does to the firmware's source before it is compiled."""

import pytest

from pocket_soup.build.folding import folded
from soup.ui import art


def run(source):
    names = {}
    exec(folded(source.encode()), names)
    return names


def test_pictures_become_numbers_and_every_line_stays_where_it_was():
    names = run(
        "from soup.ui import (\n    art,\n    colour,\n)\n"
        'found = "ł art.CAT", art.CARROT, (art\n.NUMERALS[1])\n'
        "def last(): pass\n"
    )
    assert names["found"] == ("ł art.CAT", art.CARROT, art.NUMERALS[1])
    assert ("art" in names, "colour" in names) == (False, True)
    assert names["last"].__code__.co_firstlineno == 7


def test_names_that_only_the_host_needs_are_not_left_in_a_module():
    names = run(
        "from micropython import const\nTYPE_CHECKING = const(False)\n"
        "if TYPE_CHECKING:\n    import nothing\nelse:\n    kept = 1\n"
    )
    assert set(names) == {"__builtins__", "kept"}


@pytest.mark.parametrize(
    "source",
    [
        b"from soup.ui import art\nx = art.CAT, getattr(art, 'FROG')",
        b"from soup.ui import art\nx = art.NO_SUCH_PICTURE",
        b"from mine import art\nx = art.CAT",
    ],
)
def test_any_other_use_of_art_is_left_alone(source):
    assert folded(source) == source
