"""Reading pantries as people really write and save them."""

import codecs
import re

import pytest
from listing import reader, rows

from pocket_soup.errors import SoupError
from pocket_soup.font import LETTERS
from pocket_soup.pantry.cards.one_bit import unpack
from pocket_soup.pantry.file_format import device_path, encode
from pocket_soup.pantry.names import device_title
from pocket_soup.pantry.reading import pantry_files
from soup.logic.pantry import Pantry

CLEAN = "🦆 Rubber duck\nCuillère, 🥄\nGrandma's thimble; thimble.png\nPine cone\n"
UNDERSTOOD = [
    ("Rubber duck", "🦆"),
    ("Cuillère", "🥄"),
    ("Grandma's thimble", "thimble.png"),
    ("Pine cone", ""),
]
THREE = "Cup\nBall\nSock\n"

read = pytest.fixture(reader, name="read")


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("è", "e\u0300").replace(" ", "\xa0"),
        "\n,,\n" + CLEAN.replace("\n", " ,;\n\n  ").rstrip(),
        "Rubber duck🦆\n🥄\tCuillère\nthimble.png,Grandma's thimble\n\tPine   cone",
        '"🦆","Rubber duck"\n"Cuillère" ; "🥄"\n"Grandma\'s\nthimble","thimble.png"\nPine cone,""',
        "".join(f'"{line}"\n' for line in CLEAN.splitlines()),
        f"```csv\n{CLEAN}```",
        "NAME;Picture\n" + CLEAN,
        "ingredients\n" + CLEAN,
        "sep=;\nOur 🎃 pantry;\n\nEmoji or picture;Ingredient name\n" + CLEAN,
        "Our toys\nThings\n" + CLEAN,
        "Toy,Emoji\n" + CLEAN,
        "🍲 Our soup\nClass 2B\nName of ingredient,Picture\n" + CLEAN,
        "Class 2B\nAutumn term\nname,emoji\n" + CLEAN,
    ],
)
def test_a_file_as_people_save_it_reads_the_same(read, content):
    assert rows(read(content)) == UNDERSTOOD


@pytest.mark.parametrize(
    ("language", "page", "names"),
    [
        ("en", 1252, ["Œuf", "Cuillère", "Mamie’s “dé”", "Straße"]),
        ("es", 1252, ["Piña", "¿Qué?", "ÁRBOL", "Niño"]),
        ("en", 1252, ["£1 coin", "Škoda", "Nœud", "Jäätelö", "Süßöl", "90° ruler"]),
        ("fr", 1252, ["L’œuf", "Jeu d’échecs", "Pêche", "«Glaçon»", "Kids’ cup"]),
        ("pl", 1250, ["Żółw", "Źdźbło", "Liść", "„Gęś”", "Odśnieżarka"]),
        ("pl", 1250, ["Łyżka", "Gąbka", "Miś", "But"]),
        ("uk", 1251, ["Ложка", "Їжак", "М’яч", "Ґудзик"]),
    ],
)
@pytest.mark.parametrize("end", [b"", b"\r\n\x1a"])
def test_a_code_page_is_the_languages_and_is_named(read, language, page, names, end):
    pantry = read("\r\n".join(names).encode(f"cp{page}") + end, language)
    assert [name for name, _ in rows(pantry)] == names
    assert f"read as Windows-{page}" in pantry.notes[0]


@pytest.mark.parametrize(
    ("names", "saved_as", "language", "cure"),
    [
        ("Löffel Ball Hut Ei", "mac-roman", "en", "Save it as UTF-8"),
        ("Ball Käse Hut Ei", "mac-roman", "de", "Save it as UTF-8"),
        ("Café Dé Sel Riz", "mac-roman", "fr", "Save it as UTF-8"),
        ("Piña Sol Pan Mar", "mac-roman", "es", "Save it as UTF-8"),
        ("Äpfel Ball Hut Ei", "mac-roman", "de", "Save it as UTF-8"),
        ("Tür Ball Hut Ei", "mac-roman", "de", "Save it as UTF-8"),
        ("Éponge Sel Riz Pot", "mac-roman", "fr", "Save it as UTF-8"),
        ("Maíz Sol Pan Mar", "mac-roman", "es", "Save it as UTF-8"),
        ("Piña Sol Pan Mar", "cp1252", "pl", "Save it as UTF-8"),
        ("Ręka Lalka Auto But", "cp1250", "en", "Give --language pl"),
        ("Jeż Lalka Auto But", "cp1250", "en", "Give --language pl"),
        ("Löffel Ball Hut Ei", "cp850", "de", "Save it as UTF-8"),
        ("Łyżka Gąbka Miś But", "cp1250", "en", "Give --language pl, or save it as UTF-8"),
        ("Koń Lalka Auto But", "cp1250", "de", "Give --language pl"),
        ("Ложка Їжак Сіль Кіт", "cp1251", "en", "Give --language uk"),
        ("Ложка Їжак Сіль Кіт", "cp1251", "pl", "Give --language uk"),
        ("Łyżka Gąbka Miś But", "cp1250", "uk", "Give --language pl"),
        ("Löffel Ball Hut Ei", "cp1252", "uk", "Save it as UTF-8"),
        ("Cuillère Dé Sel Riz", "cp1252", "pl", "Save it as UTF-8"),
        ("Kaşık Top Araba Bebek", "cp1254", "en", "Save it as UTF-8"),
        ("LÃ¶ffel Ball Hut Ei", "utf-8", "en", "Type it again"),
    ],
)
def test_wrong_letters_are_refused_with_the_right_cure(read, names, saved_as, language, cure):
    with pytest.raises(SoupError, match=rf"line \d: .* has wrong letters\. {cure}"):
        read(names.replace(" ", "\n").encode(saved_as), language)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("language", ["en", "uk"])
def test_unicode_is_read_in_silence_whatever_the_language(read, encoding, language):
    names = ["Ложка", "Łyżka", "Löffel", "ЇЖАК"]
    pantry = read("\n".join(names).encode(encoding), language)
    assert (rows(pantry), pantry.notes) == ([(each, "") for each in names], [])


def on_device(pantry):
    return Pantry("", 0, encode(pantry).split(b"\n")[0])


def test_a_pictured_thing_may_have_any_name_and_stays_distinct(read):
    names = ["Klíč", "Mũ", "Mụ", "Κουτάλι", "スプーン", "くつした" * 9]
    pantry = read(
        "\n".join(f"{name},{emoji}" for name, emoji in zip(names, "🔑🧢🦆🥄🍴🧦", strict=True))
    )
    assert [name for name, _ in rows(pantry)] == names
    assert 'line 1: the device lacks letters of "Klíč", so it shows "Klíc"' in pantry.notes[0]
    assert pantry.notes[3].endswith("so it shows the picture alone.")
    key, *others = things = on_device(pantry).ingredients
    assert key.name == "Klíc"
    assert not {letter for each in others for letter in each.name} & set(LETTERS)
    assert len({each.card for each in things}) == 6


def test_a_soft_hyphen_reaches_the_device_and_is_not_counted(read):
    name = "Tannen\xadzapfen\xadsammel\xadkörbe"
    assert on_device(read(THREE + name + "n")).ingredients[-1].name == name + "n"


@pytest.mark.parametrize(
    ("stem", "title"),
    [
        ("toy_box", "Toy box"),
        ("🎃 Halloween", "Halloween"),
        ("Іграшки", "Іграшки"),
        ("Hračky", "Hracky"),
        ("おもちゃ", r"Pantry \d{3}"),
        ("Toys παιχνίδια", r"Toys \d{3}"),
    ],
)
def test_a_pantrys_title_is_one_that_the_device_can_draw(stem, title):
    assert re.fullmatch(title, device_title(stem))


def test_two_titles_that_cannot_be_drawn_differ():
    assert device_title("おもちゃ") != device_title("やさい")


@pytest.mark.parametrize(
    "name",
    [
        "Salt, pepper",
        "Who's there?",
        '12" ruler',
        "Photo",
        "Qu'est-ce ?",
        "1,5 l",
        "1. Advent",
        "<b>x</b>'); #",
        "W" * 24,
    ],
)
def test_the_rest_of_a_row_is_its_name(read, name):
    assert rows(read(f"{THREE}{name}\n"))[-1] == (name, "")
    assert rows(read(f"{THREE}{name},🧂\n"))[-1] == (name, "🧂")


@pytest.mark.parametrize("emoji", ["👩‍🚀", "👍🏽", "🇫🇷", "1️⃣", "❤️", "☂", "🏴‍☠️", "👨‍👩‍👧"])
def test_joined_and_modified_emoji_are_one_picture(read, emoji):
    thing = read(f"{THREE}Thing {emoji}").things[-1]
    assert (thing.name, thing.source) == ("Thing", emoji)
    assert (unpack(thing.card.small).size, unpack(thing.card.large).size) == ((32, 32), (56, 56))
    assert max(unpack(thing.card.small).getbbox()) >= 31


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("🦆", "name is missing"),
        ("cup", "repeated from line 1"),
        ("x" * 25, "25 characters"),
        ("Κουτάλι", "(U+039A). Add a picture"),
        ("Kaşık", "(U+015F). Add a picture"),
        ("Bell\x1b[2J, 🔔", "U+001B"),
        ("C\xadup", "repeated from line 1"),
        ("Bell\x07", "U+0007"),
        ("🦆‍🥄 Spork", "cannot be drawn"),
        ("🦆 Duck 🥄", "two pictures"),
        ("🦆 Duck, thimble.png", "two pictures"),
        ("Big 🦆 duck", "inside the name"),
        ("?? Duck", "lost an emoji"),
        ("Pi?ka", "lost an emoji or a letter"),
        ("Duck,?", "lost an emoji"),
        ("Duck, duck.GIF", "no PNG or JPEG"),
        ("Duck,#VALUE!", "no PNG or JPEG"),
        ("Duck,??,yellow", "lost an emoji"),
        ("Duck;IMG_0002", "IMG_0002 is missing"),
        ("Duck, duck.png", "duck.png is missing"),
        ("Duck, ../thimble.png", "is missing"),
    ],
)
def test_a_bad_row_is_refused_with_its_line_and_cause(read, row, cause):
    with pytest.raises(SoupError, match=r"things\.csv, line 5: ") as refusal:
        read(f"{THREE}\n{row}\n")
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "too few"),
        ("Total,1", "too few"),
        ("name\n" + THREE, "line 4: too few"),
        ("".join(f"Thing {number}\n" for number in range(25)), "line 25: too many"),
        (THREE + "👍 Yes\n👍🏽 Good", "line 5: 👍🏽 draws the same as 👍 on line 4"),
        ("a;1\n" * 1001, "too many rows or columns: over 2,000 cells"),
        (CLEAN + " " * 65536, "over 64 KB"),
        (b"PK\x03\x04", "spreadsheet"),
        (bytes(range(256)), "not text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused(read, content, cause):
    with pytest.raises(SoupError, match=cause):
        read(content)


def test_pantries_keep_their_places_on_the_device_and_never_share_one(tmp_path):
    assert device_path("Toy Box") == "pantries/toy-box.pantry"
    assert len({device_path(name) for name in ("été", "ètè", "玩具", "../x", "x")}) == 5
    for name, extra in (("toys.csv", "Car"), ("Toys.txt", "Bus")):
        (tmp_path / name).write_text(THREE + extra)
    with pytest.raises(SoupError, match="Two pantries"):
        pantry_files([tmp_path / "toys.csv", tmp_path / "Toys.txt"])
