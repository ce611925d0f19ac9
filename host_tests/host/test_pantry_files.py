"""Reading pantries as people really write and save them."""

import codecs
import struct
import zlib

import pytest
from PIL import Image, ImageDraw

from pocket_soup.errors import SoupError
from pocket_soup.pantry.device_file import device_path, pantry_files
from pocket_soup.pantry.pictures import unpack
from pocket_soup.pantry.reading import read_pantry

CLEAN = "🦆 Rubber duck\nCuillère, 🥄\nGrandma's thimble; thimble.png\nPine cone\n"
UNDERSTOOD = [
    ("Rubber duck", "🦆"),
    ("Cuillère", "🥄"),
    ("Grandma's thimble", "thimble.png"),
    ("Pine cone", ""),
]
THREE = "Cup\nBall\nSock\n"


def ring(mode="RGB", ink="black", paper="white", width=30):
    image = Image.new(mode, (400, 300), paper)
    ImageDraw.Draw(image).ellipse((100, 50, 300, 250), outline=ink, width=width)
    return image


@pytest.fixture
def read(tmp_path):
    ring().save(tmp_path / "thimble.png")

    def read(content):
        path = tmp_path / "things.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_pantry(path)

    return read


def rows(pantry):
    return [(each.name, each.source) for each in pantry.ingredients]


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


def test_windows_1252_keeps_its_accents_and_quotes(read):
    names = ["Œuf", "Cuillère", "Mamie’s “dé”", "Straße"]
    assert [name for name, _ in rows(read("\r\n".join(names).encode("cp1252")))] == names


@pytest.mark.parametrize(
    "name", ["Salt, pepper", "Who's there?", '12" ruler', "Photo", "<b>x</b>'); #", "W" * 24]
)
def test_the_rest_of_a_row_is_its_name(read, name):
    assert rows(read(f"{THREE}{name}\n"))[-1] == (name, "")
    assert rows(read(f"{THREE}{name},🧂\n"))[-1] == (name, "🧂")


@pytest.mark.parametrize("emoji", ["👩‍🚀", "👍🏽", "🇫🇷", "1️⃣", "❤️", "☂", "🏴‍☠️", "👨‍👩‍👧"])
def test_joined_and_modified_emoji_are_one_picture(read, emoji):
    thing = read(f"{THREE}Thing {emoji}").ingredients[-1]
    assert (thing.name, thing.source) == ("Thing", emoji)
    assert (unpack(thing.small).size, unpack(thing.large).size) == ((32, 32), (56, 56))
    assert max(unpack(thing.small).getbbox()) >= 31


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("🦆", "name is missing"),
        ("cup", "repeated from line 1"),
        ("x" * 25, "25 characters"),
        ("Łyżka", "U+0141"),
        ("Bell\x07", "U+0007"),
        ("🦆‍🥄 Spork", "cannot be drawn"),
        ("🦆 Duck 🥄", "two pictures"),
        ("🦆 Duck, thimble.png", "two pictures"),
        ("Big 🦆 duck", "inside the name"),
        ("?? Duck", "lost an emoji"),
        ("Duck,?", "lost an emoji"),
        ("Duck, IMG_1.HEIC", "no PNG or JPEG"),
        ("Duck,#VALUE!", "no PNG or JPEG"),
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
        ("name\n" + THREE, "line 4: too few"),
        ("".join(f"Thing {number}\n" for number in range(25)), "line 25: too many"),
        (THREE + "👍 Yes\n👍🏽 Good", "line 5: 👍🏽 draws the same as 👍 on line 4"),
        (CLEAN + " " * 65536, "over 64 KB"),
        (b"PK\x03\x04", "spreadsheet"),
        ((THREE + "Café").encode("mac-roman"), "Save it as UTF-8"),
        ((THREE + "Käse").encode("cp850"), "Save it as UTF-8"),
        (bytes(range(256)), "not text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused(read, content, cause):
    with pytest.raises(SoupError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("name", "image"),
    [
        ("dark.png", ring(ink="white", paper="black")),
        ("thin.png", ring(width=2)),
        ("cut-out.png", ring("RGBA", paper=(0, 0, 0, 0))),
        ("pale.png", ring("RGBA", ink="white", paper=(255, 255, 255, 0))),
        ("palette.png", ring(ink="yellow").convert("P")),
        ("deep.png", ring("I;16", ink=9000, paper=60000)),
        ("PHOTO.JPG", ring(ink="red", paper="tan").convert("CMYK")),
    ],
)
def test_any_picture_becomes_its_subject_lit_on_black(read, tmp_path, name, image):
    image.save(tmp_path / name)
    picture = unpack(read(f"{THREE}Ring,{name.lower()}").ingredients[-1].small)
    assert [bool(picture.getpixel(at)) for at in ((0, 0), (16, 16), (16, 0), (0, 16))] == [
        False,
        False,
        True,
        True,
    ]


def test_a_photo_is_turned_the_way_its_camera_was_held(read, tmp_path):
    photo, exif = Image.new("RGB", (200, 200), "white"), Image.Exif()
    photo.paste("black", (20, 90, 180, 110))
    exif[0x0112] = 6
    photo.save(tmp_path / "stick.jpeg", exif=exif)
    left, top, right, bottom = unpack(
        read(f"{THREE}Stick,stick.jpeg").ingredients[-1].small
    ).getbbox()
    assert bottom - top > 4 * (right - left)


def png_claiming(side):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">II5B", side, side, 1, 0, 0, 0, 0))
        + chunk(b"IDAT", b"")
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (png_claiming(7100), "50 megapixels"),
        (png_claiming(30000), "50 megapixels"),
        (png_claiming(9), "not a whole"),
        (b"text", "not a whole"),
    ],
    ids=range(4),
)
def test_a_bad_picture_is_refused(read, tmp_path, content, cause):
    (tmp_path / "bad.png").write_bytes(content)
    with pytest.raises(SoupError, match=f"line 4: bad.png is .*{cause}"):
        read(f"{THREE}Bad,bad.png")


def test_a_blank_picture_is_refused(read, tmp_path):
    Image.new("RGB", (9, 9), "grey").save(tmp_path / "blank.png")
    with pytest.raises(SoupError, match="blank"):
        read(f"{THREE}Nothing,blank.png")


def test_pantries_keep_their_places_on_the_device_and_never_share_one(tmp_path):
    assert device_path("Toy Box") == "pantries/toy-box.pantry"
    assert len({device_path(name) for name in ("été", "ètè", "玩具", "../x", "x")}) == 5
    for name, extra in (("toys.csv", "Car"), ("Toys.txt", "Bus")):
        (tmp_path / name).write_text(THREE + extra)
    with pytest.raises(SoupError, match="Two pantries"):
        pantry_files([tmp_path / "toys.csv", tmp_path / "Toys.txt"])
