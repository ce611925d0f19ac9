"""From a picture file to its card: photos taken by hand, clean art, and bad files."""

import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from pocket_soup.errors import RowError
from pocket_soup.pantry.cards.colour import GROUND, unpack_card
from pocket_soup.pantry.cards.making import make_cards
from pocket_soup.pantry.cards.one_bit import fit, unpack
from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.model import PictureFile
from workshop.camera import PAPER, photograph, shaded
from workshop.drawings_example import SIZE, drawing

BLUE, BROWN, GREY = (50, 80, 170), (90, 60, 40), (150, 150, 155)


def card_of_file(path):
    [card] = make_cards([PictureFile(path.name, path)]).values()
    return card


@pytest.fixture
def card_of(tmp_path):
    def make(image, name="photo.jpg", **options):
        image.save(tmp_path / name, **options)
        return card_of_file(tmp_path / name)

    return make


def painted(image, *strokes):
    image = image.copy()
    for method, *arguments in strokes:
        getattr(ImageDraw.Draw(image), method)(*arguments)
    return image


def stencil(*strokes):
    return painted(Image.new("L", SIZE), *strokes)


def ground(colour=PAPER):
    return Image.new("RGB", SIZE, colour)


def wood():
    rings = np.random.default_rng(0).normal(128, 30, (150, 8)).clip(0, 255).astype(np.uint8)
    grain = Image.fromarray(rings).resize(SIZE, Image.Resampling.BICUBIC)
    return Image.composite(ground((200, 150, 95)), ground((110, 65, 35)), grain)


def room():
    random = np.random.default_rng(0)
    image = ground(GREY)
    for x, y, wide, high in random.integers((-50, -50, 20, 20), (800, 600, 220, 220), (60, 4)):
        image.paste(tuple(random.integers(20, 240, 3)), (x, y, x + wide, y + high))
    return image


def laid(shape, colour, on, depth=0.3, blur_px=10):
    """Lay a thing down, with its shadow."""
    scene = shaded(on, ImageChops.offset(shape, 16, 14), depth, blur_px)
    scene.paste(colour, mask=shape)
    return scene


SPOON = stencil(("ellipse", (170, 250, 320, 350), 255), ("rectangle", (300, 288, 640, 312), 255))
SPOON = SPOON.rotate(25)
MUG = stencil(
    ("rectangle", (280, 180, 470, 420), 255), ("ellipse", (430, 230, 550, 370), None, 255, 24)
)
CUT_MUG = MUG.crop((170, 30, 650, 390)).resize(SIZE)
HUGE_MUG = MUG.crop((245, 174, 581, 426)).resize(SIZE)
CRUMBS = [("circle", place, 7, BROWN) for place in ((60, 70), (720, 420), (700, 90))]
TABLE_EDGE = ("polygon", ((0, 520), (800, 470), (800, 600), (0, 600)), BROWN)
SHEET = ("polygon", ((130, 60), (690, 80), (720, 550), (90, 530)), PAPER)
HAND = stencil(("polygon", ((0, 600), (300, 280), (430, 330), (380, 600)), 255))


def lit(packed):
    return np.asarray(unpack(packed))


def overlap(card, shape):
    found, wanted = lit(card.small), np.asarray(fit(shape, 32, 127))
    return (found & wanted).sum() / (found | wanted).sum()


def share_in(card, colour):
    """Return how much of the largest colour picture is near a colour."""
    pixels = np.asarray(unpack_card(card.colour)[-1].convert("RGB"), int)
    return (abs(pixels - colour).max(axis=2) < 60).mean()


def test_an_egg_lit_from_the_side_fills_its_card(card_of):
    photo = Image.linear_gradient("L").rotate(90).point(lambda level: 150 + level * 80 // 255)
    egg = ("ellipse", (90, 100, 166, 156), 130)
    card = card_of(painted(photo, egg), "egg.png")
    assert overlap(card, stencil(egg).point(lambda level: 255 * bool(level))) > 0.95
    assert not card.warning


THINGS = {
    "grey, and as dark as its shadow": (SPOON, GREY, ground()),
    "crumbs and a table's edge": (SPOON, BLUE, painted(ground(), TABLE_EDGE, *CRUMBS)),
    "pale beside dark crumbs": (MUG, (225, 195, 160), painted(ground(), *CRUMBS)),
    "as bright as its ground": (MUG, (200, 85, 80), ground((70, 150, 80))),
    "a deep, hard shadow": (MUG, BLUE, ground(), 0.45, 2),
    "bold on wood": (MUG, BLUE, wood()),
    "grey and cut by the frame": (CUT_MUG, GREY, ground(), 0),
    "white, with a hole, and no sheet": (CUT_MUG, PAPER, ground(BROWN)),
    "a crumb nearby": (MUG, BLUE, painted(ground(), ("circle", (600, 460), 10, BROWN))),
    "most of the frame": (HUGE_MUG, BLUE, ground()),
}


@pytest.mark.parametrize("case", THINGS)
def test_a_photographed_thing_fills_its_card_and_looks_like_itself(card_of, case):
    card = card_of(photograph(laid(*THINGS[case]), side_light=0.4))
    assert overlap(card, THINGS[case][0]) > 0.75
    assert not card.warning


def test_a_thing_s_colour_card_is_the_photo_cropped_to_it(card_of):
    assert share_in(card_of(photograph(laid(MUG, BLUE, wood()))), BLUE) > 0.4


def test_a_thing_a_twentieth_as_long_as_its_photo_fills_its_card(card_of):
    small = Image.new("L", (1600, 1200))
    small.paste(MUG.resize((240, 180)), (700, 500))
    card = card_of(photograph(laid(small, BLUE, Image.new("RGB", small.size, PAPER), 0)))
    assert (overlap(card, MUG) > 0.7, card.warning) == (True, "")


def test_a_white_die_is_no_sheet_of_paper(card_of):
    die = stencil(("regular_polygon", (400, 300, 210), 6, 0, 255))
    scene = painted(laid(die, PAPER, ground(BROWN)), ("circle", (400, 300), 30, "red"))
    assert overlap(card_of(photograph(scene)), die) > 0.9


def ruled(ink=(150, 175, 215), squared=False):
    across = [("line", (0, y, 800, y), ink, 2) for y in range(40, 600, 28)]
    down = [("line", (x, 0, x, 600), ink, 2) for x in (range(10, 800, 28) if squared else [110])]
    return painted(ground(), *across, *down)


def crayoned(area, colour):
    levels = np.random.default_rng(0).integers(120, 255, 200).tolist()
    strokes = [("line", (7 * n - 600, 0, 7 * n - 100, 600), at, 6) for n, at in enumerate(levels)]
    return Image.composite(ground(colour), ground(), ImageChops.multiply(area, stencil(*strokes)))


DOTS = [("circle", (x, y), 1.5, GREY) for x in range(10, 800, 24) for y in range(10, 600, 24)]
FINGERS = painted(
    HAND, *[("line", (300 + 40 * n, 340, 330 + 60 * n, 150), 255, 30) for n in range(4)]
)
HOUSE = stencil(
    ("polygon", (227, 282, 400, 127, 573, 282, 537, 282, 537, 473, 263, 473, 263, 282), 255)
)
BLACK = (40, 38, 45)


@pytest.mark.parametrize(
    ("name", "pen_px", "ink", "paper"),
    [
        ("Spider", 2, None, painted(ground(), *CRUMBS)),
        ("Sun", 3, None, ground()),
        ("Cat", 6, (240, 232, 130), ground()),
        ("House", 5, None, painted(wood(), SHEET)),
        ("Cat", 4, None, ruled()),
        ("Fish", 3, None, ruled(GREY, squared=True)),
        ("Cat", 3, None, painted(ground(), *DOTS)),
        ("Fish", 4, None, ground((240, 160, 190))),
        ("House", 4, BLACK, crayoned(HOUSE, (250, 220, 70))),
        ("Cat", 5, None, crayoned(Image.new("L", SIZE, 255), (250, 200, 80))),
        ("Cat", 5, "white", ground((30, 45, 40))),
    ],
    ids=[
        *("thin", "in many strokes", "yellow", "on a sheet", "ruled", "squared", "dotted", "pink"),
        *("coloured in", "coloured to the edges", "chalk"),
    ],
)
def test_every_line_of_a_drawing_is_on_its_card_and_nothing_else(card_of, name, pen_px, ink, paper):
    layer = drawing(name, pen_px)
    paper.paste(ink or layer, mask=layer)
    assert_traces(card_of(photograph(paper)), layer)


def assert_traces(card, layer, stray=0):
    found, touched = lit(card.small), np.asarray(fit(layer.getchannel("A"), 32, 0))
    assert masks.grown(found, 1.5)[touched].mean() > 0.97
    assert masks.grown(touched, 1.5)[found].mean() >= 1 - stray
    assert not card.warning


@pytest.mark.parametrize(
    ("shadow", "light"),
    [
        (HAND, (115, 115, 115)),
        (FINGERS, (140, 140, 140)),
        (stencil(("rectangle", (0, 0, 400, 600), 255)), (120, 135, 170)),
        (stencil(("ellipse", (380, 280, 640, 500), 255)), (150, 150, 150)),
    ],
    ids=["a hand", "fingers", "blue", "an island"],
)
def test_a_hard_shadow_is_taken_off_a_thin_drawing(card_of, shadow, light):
    paper, layer = ground(), drawing("Cat", 3)
    paper.paste(layer, mask=layer)
    scene = ImageChops.multiply(paper, Image.composite(ground(light), ground("white"), shadow))
    assert_traces(card_of(photograph(scene)), layer, stray=0.05 * (shadow is FINGERS))


def test_a_drawing_s_colour_card_has_its_inks_and_no_paper(card_of):
    paper, layer = ruled(), drawing("House", 9)
    paper.paste(layer, mask=layer)
    card = card_of(photograph(shaded(paper, HAND, 0.4, 2)))
    assert share_in(card, GROUND) > 0.75
    assert min(share_in(card, ink) for ink in ((225, 50, 55), (45, 90, 205), (45, 155, 80))) > 0.005


def test_a_coloured_in_face_keeps_its_eyes(card_of):
    eyes = [("circle", (x, 260), 20, "black") for x in (340, 460)]
    face = painted(ground(), ("circle", (400, 300), 170, "gold", "black", 7), *eyes)
    row = lit(card_of(photograph(face)).small)[12]
    assert [row[x] for x in (4, 10, 16, 21, 27)] == [True, False, True, False, True]


@pytest.mark.parametrize("scene", [wood(), room(), painted(ground(), TABLE_EDGE)], ids=range(3))
def test_a_photo_with_no_clear_shape_is_told_how_to_be_taken(card_of, scene):
    card = card_of(photograph(scene))
    assert card.warning.startswith("photo.jpg shows no clear shape. Lay the one thing on plain")
    assert lit(card.small).any()


LUMP = stencil(*[("circle", (x, y), 130, 255) for x, y in ((340, 270), (440, 250), (450, 360))])
SPECKS = np.random.default_rng(0).integers(40, 560, (400, 2)).tolist()


@pytest.mark.parametrize(
    "scene",
    [
        laid(LUMP, BROWN, ground()),
        laid(stencil(("ellipse", (-200, 200, 420, 800), 255)), (190, 120, 100), ground()),
        painted(ground(), *[("circle", place, 4, BLACK) for place in SPECKS[:40]]),
        painted(ground(), *[("circle", place, 3, BLACK) for place in SPECKS]),
    ],
    ids=["a blob", "a thumb", "specks", "many specks"],
)
def test_a_blob_or_specks_are_warned_of_whichever_way_up(card_of, scene):
    photo = photograph(scene)
    for degrees in (90, 180):
        assert "no clear shape" in card_of(photo.rotate(degrees, expand=True)).warning


def test_a_photo_on_its_side_gives_the_same_card_on_its_side(card_of):
    photo = photograph(laid(MUG, BLUE, wood())).resize((448, 336))
    upright, turned = (card_of(photo.rotate(by, expand=True), "mug.png") for by in (0, 90))
    assert (np.rot90(lit(upright.large)) == lit(turned.large)).mean() > 0.97


def ring(mode="RGB", ink="black", paper="white", width=30):
    return painted(
        Image.new(mode, (400, 300), paper), ("ellipse", (100, 50, 300, 250), None, ink, width)
    )


SPRITE = painted(Image.new("RGB", (16, 16), "white"), ("polygon", (0, 15, 8, 0, 15, 15), "red"))
NIGHT = painted(
    ground("navy"),
    ("circle", (400, 300), 120, "yellow"),
    ("regular_polygon", (640, 120, 25), 4, 0, "white"),
)
DIE = painted(
    ground("white"), ("rectangle", (200, 100, 600, 500), "red"), ("circle", (400, 300), 50, "white")
)


RING = ring("L", 255, 0)


@pytest.mark.parametrize(
    ("name", "image", "shape"),
    [
        ("dark.png", ring(ink="white", paper="black"), RING),
        ("cut-out.png", ring("RGBA", paper=(0, 0, 0, 0)), RING),
        ("pale.png", ring("RGBA", ink="white", paper=(255, 255, 255, 0)), RING),
        ("palette.png", ring(ink="yellow").convert("P"), RING),
        ("deep.png", ring("I;16", ink=9000, paper=60000), RING),
        ("PRINT.JPG", ring(ink="red", paper="tan").convert("CMYK"), RING),
        ("sprite.png", SPRITE, None),
        ("blocks.png", SPRITE.resize((640, 640), Image.Resampling.NEAREST), None),
        ("night.png", NIGHT, None),
        ("die.png", DIE.filter(ImageFilter.SMOOTH), None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_clean_art_is_taken_as_drawn(card_of, name, image, shape):
    card = card_of(image, name)
    if shape is None:
        drawn = ImageChops.difference(image, Image.new("RGB", image.size, image.getpixel((0, 0))))
        shape = drawn.convert("L").point(lambda level: 255 * (level > 60))
    assert (overlap(card, shape) > 0.93, card.warning) == (True, "")


def test_a_hairline_on_an_icon_stays_whole(card_of):
    line = lit(card_of(ring(width=2), "thin.png").small)
    assert masks.filled(masks.grown(line, 1))[16, 16]
    assert line.mean() < 0.15


@pytest.mark.parametrize("paper", ["white", "skyblue", (0, 0, 0, 0)])
def test_a_coloured_icon_keeps_its_inner_lines(card_of, paper):
    halves = [
        ("chord", (50, 50, 350, 350), *turn, fill, "black", 8)
        for turn, fill in (((0, 180), "red"), ((180, 360), "gold"))
    ]
    card = card_of(painted(Image.new("RGBA", (400, 400), paper), *halves), "ball.png")
    assert lit(card.small)[[8, 16, 24], 16].tolist() == [True, False, True]
    assert min(share_in(card, (255, 0, 0)), share_in(card, (255, 215, 0))) > 0.15


@pytest.mark.parametrize("strays", [CRUMBS, [TABLE_EDGE]], ids=["specks", "slab"])
def test_strays_on_a_scan_do_not_shrink_its_subject(card_of, strays):
    assert overlap(card_of(laid(MUG, BLUE, painted(ground(), *strays), 0), "scan.png"), MUG) > 0.9


def test_a_scan_keeps_the_hairlines_of_a_solid_body(card_of):
    scan = painted(
        ground(), ("circle", (400, 300), 120, "black"), ("line", (150, 300, 650, 300), "black", 3)
    )
    assert lit(card_of(scan, "scan.png").small).any(0).all()


def stands_upright(shape):
    left, top, right, bottom = shape.getbbox()
    return bottom - top > 4 * (right - left)


@pytest.mark.parametrize("name", ["stick.jpeg", "stick.webp", "stick.png"])
def test_a_photo_is_turned_the_way_its_camera_was_held(card_of, tmp_path, name):
    photo, exif = Image.new("RGB", (200, 200), "white"), Image.Exif()
    photo.paste("black", (20, 90, 180, 110))
    exif[0x0112] = 6
    card = card_of(photo, name, exif=exif)
    assert stands_upright(unpack(card.small))


def test_a_heic_is_read_and_turned_once():
    assert stands_upright(unpack(card_of_file(Path(__file__).parent / "samples/stick.heic").small))


def test_a_heic_with_a_second_image_gives_its_first(tmp_path):
    heic = pillow_heif.from_pillow(MUG.convert("RGB").reduce(4))
    heic.add_from_pillow(SPOON.convert("RGB").reduce(4))
    heic.save(tmp_path / "two.heic", quality=90)
    assert overlap(card_of_file(tmp_path / "two.heic"), MUG) > 0.85


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_large_webp_keeps_its_colours(card_of, mode):
    image = Image.new(mode, SIZE)
    image.paste("red", mask=MUG)
    card = card_of(image.resize((2800, 2100), Image.Resampling.NEAREST), "mug.webp", method=0)
    assert (overlap(card, MUG) > 0.85, share_in(card, (255, 0, 0)) > 0.3) == (True, True)


def test_a_phone_s_fifty_megapixels_are_taken(card_of):
    assert overlap(card_of(MUG.resize((8160, 6144), Image.Resampling.NEAREST)), MUG) > 0.9


@pytest.mark.parametrize("size", [(1, 300), (3, 200), (4000, 30), (97, 97)])
def test_noise_of_any_proportions_gives_a_card(card_of, size):
    noise = np.random.default_rng(0).integers(0, 255, size, np.uint8)
    assert len(card_of(Image.fromarray(noise), "noise.png").small) == 130


def png_claiming(side):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">II5B", side, side, 1, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"")


def saved(image, kind):
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (png_claiming(8400), "over 70 megapixels"),
        (png_claiming(10000), "over 70 megapixels"),
        (png_claiming(30000), "over 70 megapixels"),
        (png_claiming(9), "not a whole"),
        (saved(MUG, "JPEG")[:2000], "not a whole"),
        (saved(MUG, "WEBP")[:200], "not a whole"),
        ((Path(__file__).parent / "samples/stick.heic").read_bytes()[:-60], "not a whole"),
        (b"text", "not a whole"),
        (saved(ground(), "PNG"), "blank"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_and_spoils_no_other(tmp_path, content, cause):
    (tmp_path / "bad.png").write_bytes(content)
    SPRITE.save(tmp_path / "good.png")
    bad, good = make_cards(
        PictureFile(name, tmp_path / name) for name in ("bad.png", "good.png")
    ).values()
    assert isinstance(bad, RowError)
    assert str(bad).startswith(f"bad.png is {cause}")
    assert lit(good.small).any()


@pytest.mark.parametrize("on_a_terminal", [True, False])
def test_only_a_terminal_shows_progress(card_of, monkeypatch, capsys, on_a_terminal):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("rich.console.Console.is_terminal", on_a_terminal)
    card_of(SPRITE)
    printed = capsys.readouterr()
    assert (printed.out, "Making cards" in printed.err) == ("", on_a_terminal)
