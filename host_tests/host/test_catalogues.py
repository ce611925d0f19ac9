"""The .po files: in step with the English, compiled with their plurals, and refused when wrong."""

import shutil

import pytest

from pocket_soup.errors import SoupError
from pocket_soup.languages import catalogue
from pocket_soup.languages.catalogue import FOLDER, language_codes, read_language
from pocket_soup.languages.device import words_files
from soup.logic.wording import Words
from workshop.words import refresh, translating
from workshop.words.english import sentences, template
from workshop.words.refresh import refreshed
from workshop.words.translating import prove, untranslated

CODES = language_codes()[1:]


@pytest.fixture(scope="module")
def english():
    return template()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A folder of catalogues in place of the firmware's, with only Polish in it."""
    folder = tmp_path / "languages"
    folder.mkdir()
    shutil.copy(FOLDER / "pl.po", folder)
    for module in (catalogue, refresh, translating):
        monkeypatch.setattr(module, "FOLDER", folder)
    return folder


def edit(path, old, new):
    """Replace some text, and return the number of its line."""
    before, found, after = path.read_text(encoding="utf-8").partition(old)
    assert found
    path.write_text(before + new + after, encoding="utf-8")
    return before.count("\n") + 1


def compiled(code):
    content = words_files()[f"soup/languages/{code}.words"]
    return Words(lambda offset, length: content[offset : offset + length])


@pytest.mark.parametrize("code", CODES)
def test_every_sentence_is_translated_and_none_is_left_over(english, code):
    assert untranslated(code, english) == [], f"run: make words ARGS={code}"
    language = read_language(code)
    assert set(language.device) == set(sentences(english))
    assert set(language.page) == set(sentences(english, catalogue.PAGE))


@pytest.mark.parametrize("code", CODES)
def test_the_device_finds_every_sentence_of_the_catalogue(code):
    words, device = compiled(code), read_language(code).device
    assert {each: tuple(words.say(each).split("\0")) for each in device} == device


@pytest.mark.parametrize(
    "entry",
    ['msgid "Continue"\nmsgstr ""', '#, fuzzy\nmsgid "Continue"\nmsgstr "Dalej"', ""],
    ids=["empty", "fuzzy", "absent"],
)
def test_a_missing_sentence_shows_in_english_and_is_listed(folder, english, entry):
    edit(folder / "pl.po", 'msgid "Continue"\nmsgstr "Gramy dalej"', entry)
    assert [compiled("pl").say(each) for each in ("Continue", "Sound")] == ["Continue", "Dźwięk"]
    assert untranslated("pl", english) == ["Continue"]


@pytest.mark.parametrize(
    ("code", "counted"),
    [
        (
            "pl",
            "0 zup, 1 zupa, 2 zupy, 5 zup, 12 zup, 21 zup, 22 zupy, 201 zup, 1012 zup, 1024 zupy",
        ),
        ("uk", "0 супів, 1 суп, 2 супи, 5 супів, 11 супів, 21 суп, 211 супів, 1001 суп"),
        ("fr", "0 soupe, 1 soupe, 2 soupes, 200 soupes, 201 soupes"),
        ("de", "0 Suppen, 1 Suppe, 2 Suppen, 201 Suppen"),
        ("es", "0 sopas, 1 sopa, 2 sopas"),
    ],
)
def test_each_language_counts_in_its_own_way(code, counted):
    words, numbers = compiled(code), [int(each.split()[0]) for each in counted.split(", ")]
    assert ", ".join(words.plural("{n} soup", "{n} soups", n) for n in numbers) == counted


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Weźcie {n}", "Weźcie {nr}", "has the unknown field {nr}. The English has {n}"),
        ("Weźcie {n}", "Weźcie {n", "has the unknown field {"),
        ("Weźcie {n}", "Weźcie", '"Weźcie" lacks the field {n}'),
        ('"{n} zup"', '""', "needs 3 plural forms, and lacks msgstr[2]"),
        ('"Gramy dalej"', '"Hrát dál č"', "font lacks 'č' (U+010D)"),
        ('"Gramy dalej"', '"Gramy dalej', 'expected a keyword and "text in quotes"'),
    ],
)
def test_a_wrong_translation_stops_the_build_and_says_where(cli, folder, tmp_path, old, new, cause):
    line = edit(folder / "pl.po", old, new)
    result = cli("build", "out")
    assert (result.returncode, (tmp_path / "out").exists()) == (2, False)
    place, _, message = result.stderr.partition(": ")
    path, _, number = place.partition(", line ")
    assert path == str(folder / "pl.po") and cause in message
    assert line - 4 <= int(number) <= line  # An entry is known by the line of its msgid.


def test_refreshing_adds_new_english_and_keeps_the_translations(folder):
    english, before = template(), read_language("pl")
    english.add("Lift a bowl with A.")
    (folder / "pl.po").write_text(refreshed("pl", english), encoding="utf-8")
    assert 'msgid "Lift a bowl with A."' in (folder / "pl.po").read_text(encoding="utf-8")
    assert (read_language("pl"), untranslated("pl", english)) == (before, ["Lift a bowl with A."])


@pytest.mark.parametrize("code", ["zz", "italian", "../it", "pt_br"])
def test_no_catalogue_is_started_for_what_is_not_a_code(folder, tmp_path, code):
    with pytest.raises(SoupError, match="is not a language's code"):
        prove([code], tmp_path / "proofs")
    assert [path.name for path in tmp_path.rglob("*.po")] == ["pl.po"]


def test_a_new_language_is_one_file(cli, folder, english, tmp_path, handheld):
    path = folder / "pt-br.po"
    path.write_text(refreshed("pt-br", english), encoding="utf-8")
    edit(path, '"Stone Soup"\nmsgstr ""', '"Stone Soup"\nmsgstr "Sopa de pedra"')
    assert cli("drive", "--language", "pt-br", "--flash", "board.img").returncode == 0
    device = handheld(image=(tmp_path / "board.img").read_bytes())
    assert device.screen.says("pedra") and device.tap("right").says("Monster")
