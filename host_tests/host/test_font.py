"""The font holds the alphabets of the device's languages."""

import pytest

from pocket_soup.font import LETTERS, glyph_rows
from soup.logic.letters import WIDTHS
from soup.logic.text import glyphs_of

ALPHABETS = {
    "de": "abcdefghijklmnopqrstuvwxyzäöüßẞ",
    "es": "abcdefghijklmnñopqrstuvwxyzáéíóúü",
    "fr": "abcdefghijklmnopqrstuvwxyzàâæçéèêëîïôœùûüÿ",
    "pl": "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
    "uk": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
}


def rows(letter):
    return glyph_rows(LETTERS.index(letter))


@pytest.mark.parametrize("language", ALPHABETS)
def test_every_letter_is_there_in_both_cases_and_no_two_are_alike(language):
    letters = set(ALPHABETS[language] + ALPHABETS[language].upper())
    assert len({rows(letter) for letter in letters}) == len(letters)


def test_the_font_has_every_latin_1_letter_and_no_two_alike():
    wanted = [chr(code) for code in range(256) if chr(code).isalpha()] + list("œŒ‘’“”")
    assert len(set(map(rows, wanted))) == len(wanted)


def test_the_device_finds_every_letter_in_its_place():
    assert glyphs_of("".join(LETTERS).encode()) == list(range(len(LETTERS)))


def test_quotes_have_ink_and_no_break_spaces_have_none():
    assert all(any(rows(mark)) for mark in "'\"‘’‚“”„«»‹›ʼ¡¿")
    assert not any(rows("\xa0") + rows("\u202f"))


def test_ascii_comes_first_and_no_letter_is_wider_than_five():
    assert LETTERS.startswith(bytes(range(32, 127)).decode())
    assert max(WIDTHS) == 5
