"""A list is read by its shape: headers, further columns, list marks and the names of files."""

import pytest
from listing import draw, names, reader, rows

from pocket_soup.errors import SoupError

THINGS = [("Duck", "🦆"), ("Spoon", "🥄"), ("Pine cone", ""), ("Sock", "🧦")]
NAMES = [name for name, _ in THINGS]
COLOURS = ["yellow", "grey", "brown", "red"]

read = pytest.fixture(reader, name="read")


def table(pattern):
    """Write a row for each of the things."""
    return "".join(
        pattern.format(n=at + 1, name=name, emoji=emoji, colour=COLOURS[at], letter="abcd"[at])
        + "\n"
        for at, (name, emoji) in enumerate(THINGS)
    )


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        ("Toy,Image", "{name},{emoji}"),
        ("Toy,Image", "{emoji} {name}"),
        ("Toy, Drawing", "{name}, {emoji}"),
        ("Zutat;Foto", "{name};{emoji}"),
        ("Nazwa;Obrazek", "{name};{emoji}"),
        ("Nazwa;Obrazek", "{name},{emoji}"),
        ("Nazwa;Obrazek", "{name};"),
        ("Nazwa;Obrazek", "{name}"),
        ("малюнок\tназва", "{emoji}\t{name}"),
        ("名前,絵", "{name},{emoji}"),
        ("Name,Image,Notes", "{name},{emoji},"),
        ("Name,Image,Notes", "{name},{emoji},{colour}"),
        ("Name,Image,Notes", "{name},{emoji}"),
        ("Name,Image,Notes", "{name}"),
        ("Couleur;Nom;Dessin", "{colour};{name};{emoji}"),
        ("Lp.;Rzecz;Ile", "{n};{name};4"),
        ("Nr, Ding, Bild, Notiz", '{n}, "{name}", {emoji}, {colour}'),
        ("**Toys:**", "- **{name}** {emoji}"),
        ("#,Cosa", "{n},{name}"),
        (";Ding;Menge", "{n};{name};{n}0"),
        ("Spielzeug;Farbe", "{name};{colour}"),
        ("Category,Name", "Box {letter},{name}"),
        ("Front\tBack", "{name}\tNo {colour}"),
        ("Zutaten:", "{name} {emoji}"),
        ("Ingrédients :", "{name}"),
        ("Unsere Kiste\nZutaten:", "{name}"),
        ("Class 2B\nToy, Picture", "{name}"),
        ("# Our toys", "{name}"),
        ("Herbst", "- {name}"),
        ("Herbst;;", "{n};{name};4"),
        ("Herbst", "{n};{name};4"),
        ("Klasa 2b;03.10.26\nJesień;\n\nNazwa;Obrazek", "{name};{emoji}"),
        ("Lehrerin;Frau Berg\nDing;Foto", "{name};{emoji}"),
        ("| Cosa | Dibujo |\n|---|---|", "| {name} | {emoji} |"),
        ('"Toy,Image"', '"{name},{emoji}"'),
    ],
)
def test_a_header_is_skipped_in_any_language_and_named(read, header, pattern):
    pantry = read(f"{header}\n{table(pattern)}")
    assert rows(pantry) == [(name, emoji * ("emoji" in pattern)) for name, emoji in THINGS]
    assert "line 1: skipped" in pantry.notes[0]


@pytest.mark.parametrize(
    "first",
    [
        ["Photo"],
        ["Picture"],
        ["Label"],
        ["Ball", "Frame, picture"],
        ["Frame, picture"],
        ["Salt, pepper"],
        ["salt, pepper"],
        ["Salt; pepper"],
        ["ball", "frame, picture"],
        ["Ball", "Cup", "Tea, green"],
        ["1,5 l bottle"],
    ],
    ids=str,
)
@pytest.mark.parametrize(
    "pattern", ["{name}", "{name},{emoji}", "{name}, {emoji}", "{name};{emoji}"]
)
def test_a_thing_is_not_taken_for_a_header(read, first, pattern):
    assert names(read("\n".join([*first, table(pattern)]))) == first + NAMES


@pytest.mark.parametrize(
    "pattern",
    [
        "{name},{emoji},{colour}",
        "{name}, {emoji}, {colour}",
        "{name},{colour},{emoji}",
        "{emoji} {name};{colour}",
        "{name} {emoji},{colour}",
        "{emoji}\t{name}\t{colour}, or nearly",
        "{name}, {colour}",
        "{n};{name};4",
        "{n},{name},4",
        "{n}, {name}, 4",
        "{n}\t{name}",
        "K-0{n};03.10.26;{name};1,50 €;{emoji}",
        "Toys;{name};{emoji}",
        "K-0{n};{name}",
        "{name};Box;{n}0",
        "{name};{emoji};✅",
        ";;{name};;{colour};",
        '"{name},{emoji},{colour}"',
    ],
)
def test_a_column_that_the_whole_table_has_is_not_part_of_the_name(read, pattern):
    pantry = read(table(pattern))
    assert rows(pantry) == [(name, emoji * ("emoji" in pattern)) for name, emoji in THINGS]
    assert any("line 4: skipped" in note for note in pantry.notes)


@pytest.mark.parametrize("row", ["Egg,🥚,white", "1;Egg;4", "1,Egg,4", "•\tEgg", "1.\tEgg"])
@pytest.mark.parametrize("pattern", ["{name}", "{name},{emoji}", "{name};{emoji}"])
def test_one_row_may_have_more_than_the_others(read, row, pattern):
    assert names(read(f"{row}\n{table(pattern)}")) == ["Egg", *NAMES]


@pytest.mark.parametrize(
    ("written", "pattern"),
    [
        (["Ball, red", "Ball, blue", "Sock, left", "Sock, right"], "{}"),
        (["Ball, red", "Car, blue", "Cup, tall", "Hat, old"], "{};4"),
        (["Ball, red", "Car", "Cup", "Hat"], "7,{},4"),
        (["Jug 0,5 l", "Jar 1,5 l", "Can 0,3 l", "Pot 2,5 l"], "{}"),
        (["1. Advent", "2. Advent", "3. Advent", "4. Advent"], "{}"),
        (["1 cent", "2 cents", "5 cents", "1 euro"], "{}"),
        (["1 dot", "2 stripes", "3 stars", "4 hearts"], "{}"),
        (["1 Punkt", "2 Streifen", "3 Sterne", "4 Herzen"], "{}"),
        (["1 Apple", "2 Pears", "3 Fish", "4 Mice"], "{}"),
        (["-1", "-2", "-3", "4"], "{}"),
        (["Table 1", "Table 2", "Table 3", "Table 4"], "{}"),
        (["1", "2", "3", "4"], "{}"),
        (["1.", "2.", "3.", "4."], "{}\t"),
        (["Key", "Salt; Pepper", "2 euros", "5 cents", "7"], "{}"),
        (["A", "B", "C", "D"], "{}"),
        (["¿Qué?", "¿Quién?", "Qu'est-ce ?", "Où ?"], "{}"),
    ],
    ids=str,
)
def test_what_only_looks_like_a_column_or_a_mark_stays(read, written, pattern):
    assert names(read("\n".join(map(pattern.format, written)))) == written


@pytest.mark.parametrize(
    "mark",
    [
        *("•\t", "• ", "•", "\uf0b7\t", "o\t", "- ", "-", "– ", "* ", "+ ", "  ◦ ", "➢ ", "☐ "),
        *("- [x] ", "✅ ", "▪️\t", "{n}.\t", "{n}. ", "{n}.", "{n}) ", "({n}) ", "{n} - "),
        *("{letter}) ", "{letter}.\t", "1.{n}.\t", "{n} "),
    ],
)
def test_a_list_mark_is_not_part_of_the_name(read, mark):
    assert rows(read(table(mark + "{name}, {emoji}"))) == THINGS


def test_names_that_merely_end_as_plurals_may_are_not_counted(read):
    assert names(read("1 Bus\n2 Spoon\n3 Car\n4 Glass")) == ["Bus", "Spoon", "Car", "Glass"]


def test_ordinals_under_name_are_no_marks(read):
    assert names(read("Name;Farbe\n" + table("{n}.;{colour}"))) == ["1.", "2.", "3.", "4."]


def test_a_comma_beyond_the_headers_columns_stays_in_the_name(read):
    content = "Name, Picture, ,\nSalt, pepper, ,\n" + table("{name}, {emoji}, ,")
    assert names(read(content)) == ["Salt, pepper", *NAMES]


def test_remarks_may_come_before_the_names(read):
    assert names(read("new;Duck\n;Spoon\nwet;Pine cone\nold;Sock\n;Egg")) == [*NAMES, "Egg"]


def test_a_form_may_have_more_numbers_than_things(read):
    assert names(read(table("{n};{name};") + "".join(f"{n};;\n" for n in range(5, 31)))) == NAMES


def test_headings_and_empty_numbered_rows_are_skipped(read):
    pantry = read("Nr;Ding\nBad:\n1;Duck\n2;Spoon\nNr;Ding\n3;Pine cone\n4;Sock\n5;\n6;")
    assert names(pantry) == NAMES
    assert [note.split("line ")[1][0] for note in pantry.notes if "beside" not in note] == [
        *"12589"
    ]


@pytest.mark.parametrize(
    "content", ["Toys\nEnte 🦆\nEi 🥚\nHut 🎩\nUhr ⏰", "Toys\n\nEnte\nEi\nHut\nUhr"]
)
def test_a_first_row_that_could_be_a_title_is_refused_with_both_cures(read, content):
    with pytest.raises(SoupError, match=r'line 1: "Toys" could be a title or a thing\. End a'):
        read(content)
    assert names(read(content.replace("Toys", "Toys:"))) == ["Ente", "Ei", "Hut", "Uhr"]
    assert names(read(content.removeprefix("Toys") + "\nToys"))[-1] == "Toys"
    assert names(read(content.rpartition("\n")[0])) == ["Toys", "Ente", "Ei", "Hut"]


@pytest.mark.parametrize(
    "content",
    [
        "#separator:tab\n#html:false\n#tags column:3\n" + table("{name}\t{colour}\t"),
        "Sheet 1: Table 1\n" + table("{name},,,") + ",,,\n",
        "Tabelle 1\n" + table("{name};{n}"),
        "Foglio 1: Tabella 1\n" + table("{name}").replace("Sock", "\nFoglio 1: Tabella 2\nSock"),
        '"sep=;"\n' + table("{name};{n}"),
        "Toy,Count\n" + table("{name},{n}") + "Total,",
        "Blatt 1: Herbst\n" + table("{name}"),
        "Our box: Autumn\n" + table("{name},,,"),
        "#separator:Pipe\n#html:true\n" + table("<b>{name}</b>&nbsp;[sound:a.mp3]|{colour}"),
        "#separator:tab\n#guid column:1\n#deck column:2\n" + table("f;Q,{letter}\tToys\t{name}"),
        "Subtotal,0\n" + table("{name},0.125") + "Sum,0.5",
        "Toy,Count\n" + table("{name},{n}") + "Total,10",
        table("{name};{n},25 €") + "Summe;11 €",
        table('{n},{name},"£1,000.50"') + ',In all,"£4,002.00"',
    ],
    ids=range(14),
)
def test_an_exports_own_lines_and_a_total_are_no_things(read, content):
    assert names(read(content)) == NAMES


@pytest.mark.parametrize("last", ["Egg,9", "Egg,10,🥚"])
def test_a_last_row_that_is_no_sum_or_has_a_picture_stays(read, last):
    assert names(read(table("{name},{n}") + last)) == [*NAMES, "Egg"]


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        ("Name;Colour", "{n}0;{colour}"),
        ("Colour,Name", "{colour},{n}0"),
        ("Name,Count", "{n}0,5"),
        ("Group,Card name", "{colour},{n}0"),
        ("Item\tName", "{name}\t{n}0"),
        ("Kolor;Nazwa;Obrazek", "{colour};{n}0;{emoji}"),
    ],
)
def test_a_column_headed_name_is_the_name_even_if_it_holds_numbers(read, header, pattern):
    assert names(read(f"{header}\n{table(pattern)}")) == ["10", "20", "30", "40"]


def test_a_name_that_is_the_sum_of_the_others_is_no_total(read):
    assert names(read("Name,Colour\n" + table("{n},{colour}") + "10,pink"))[-1] == "10"


@pytest.mark.parametrize(
    ("content", "understood"),
    [
        ("Ball\tred\nBall\tblue\nCar\tred\nCar\tblue", "Ball red,Ball blue,Car red,Car blue"),
        ("Ball\tred\nBall\tblue\nCar\told\nCup\ttall", "Ball red,Ball blue,Car old,Cup tall"),
        ("Big;Ball\nBig;Car\nTiny;Ball\nTiny;Car", "Big Ball,Big Car,Tiny Ball,Tiny Car"),
        ("Fruit\tPear\nFruit\tFig\nToy\tBall\nToy\tCar", "Pear,Fig,Ball,Car"),
    ],
    ids=range(4),
)
def test_two_columns_make_a_name_where_one_would_repeat(read, content, understood):
    assert names(read(content)) == understood.split(",")


@pytest.mark.parametrize(
    ("row", "file"),
    [
        ("Ei;Foto 03.10.26, 09 15 22.jpg", "Foto 03.10.26, 09 15 22.jpg"),
        ("Ei,Foto 03.10.26, 09 15 22.jpg", "Foto 03.10.26, 09 15 22.jpg"),
        ("Foto 03.10.26, 09 15 22.jpg;Ei", "Foto 03.10.26, 09 15 22.jpg"),
        ("Ei;Foto 03.10.26, 09 15 22", "Foto 03.10.26, 09 15 22.jpg"),
        ("Ei;a;b.png", "a;b.png"),
        ("Ei;IMG_0001", "IMG_0001.jpg"),
        ("IMG_0001,Ei", "IMG_0001.JPG"),
        ("Ei, Ei", "Ei.webp"),
        ("3;Ei;scan 1;weiß", "scan 1.png"),
        ("Ei;Bild 9.15\u202fAM.png", "Bild 9.15\u202fAM.png"),
    ],
)
def test_a_picture_is_found_by_the_name_that_a_person_sees(read, tmp_path, row, file):
    draw(tmp_path / file, 5)
    egg, *others = read(f"{row}\n{table('{name};{emoji}')}").things
    assert (egg.name, egg.picture.data, len(others)) == ("Ei", tmp_path / file, 4)


def test_pictures_may_come_first_without_their_endings(read, tmp_path):
    draw(tmp_path / "IMG_0001.jpg", 5)
    pantry = read("Foto;Ding\nthimble;Hut\nIMG_0001;Ei\n;Uhr\n;7")
    assert rows(pantry) == [("Hut", "thimble.png"), ("Ei", "IMG_0001.jpg"), ("Uhr", ""), ("7", "")]


def test_a_word_of_a_name_is_not_a_picture_that_another_row_has(read):
    assert rows(read("Cup\nBall\nNeedle, thimble\nThimble, thimble.png"))[2] == (
        "Needle, thimble",
        "",
    )


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (
            "Cup;☕\nHut;thimble\nEi;eifoto\nBall;⚽\nSock;-",
            "line 3: the picture eifoto is missing",
        ),
        (table("{name},{emoji},{colour}") + ",🥚,white", "line 5: the name is missing"),
        (table("{name},{colour}") + "Duck,blue", 'line 5: the name "Duck" is repeated'),
    ],
    ids=range(3),
)
def test_a_fault_in_a_table_is_not_read_as_something_else(read, content, fault):
    with pytest.raises(SoupError, match=fault) as refusal:
        read(content)
    assert len(str(refusal.value).splitlines()) == 1
