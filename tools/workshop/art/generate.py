"""Packing the pictures, the font and the built-in pantries into the firmware's files."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from pocket_soup.pantry.cards.emoji import INK_THRESHOLD, in_outline
from pocket_soup.pantry.cards.one_bit import fit, pack
from pocket_soup.pantry.file_format import encode
from pocket_soup.pantry.model import Card, Pantry, Thing
from pocket_soup.pantry.replacing import inheriting
from pocket_soup.paths import FIRMWARE
from soup.logic import pantry as device
from workshop.art import catalogue, colour_font, twins
from workshop.art.text_art import compose_font, read_text_art

_SOUP = FIRMWARE / "soup"
_BYTES_PER_LINE = 23
_NAMED_CARDS = ("CARROT", "MUSHROOM", "FIRE_OUT", "MAGIC_STONE")  # Shown off the board too.


def write_art() -> None:
    # The font first: a pantry's title is checked against it.
    for make in (_font_file, _art_file, _pantry_files):
        for path, content in make().items():
            path.write_bytes(content)


def art_files() -> dict[Path, bytes]:
    return _font_file() | _art_file() | _pantry_files()


def _draw(source: catalogue.Source, size: int = 32) -> Image.Image:
    if isinstance(source, str):
        return fit(in_outline(source), size, INK_THRESHOLD)
    return fit(source(), size, 127)


def _recipe_card(source: catalogue.Source) -> Image.Image:
    """Draw a card with dark sides: four of them fill the screen's width, and must not touch."""
    card = _draw(source)
    left, _, right, _ = card.getbbox() or (0, 0, 0, 0)
    if left == 0 or right == card.width:
        card = ImageOps.expand(_draw(source, card.width - 2), 1)
    return card


def _numeral(text: str, height: int) -> Image.Image:
    """Draw one character of a number in Aileron, the typeface inside Pillow, made bold."""
    scale = 8
    width = round(height * (0.72 if text.isdigit() else 0.28))
    font = ImageFont.load_default(height * scale * 1.25)
    image = Image.new("L", (width * scale, height * scale))
    foot = (image.width / 2, image.height * 0.93)
    ImageDraw.Draw(image).text(foot, text, 255, font, "ms", stroke_width=height * scale // 30)
    return image.reduce(scale).point(lambda level: 255 * (level > 127), "1")


def _rulers(pictures: dict[str, Image.Image]) -> list[Image.Image]:
    """Take the names of the board's columns and rows, and space them as its cards are."""
    pitch = pictures["CARD"].width
    columns, rows = Image.new("1", (7 * pitch, 5)), Image.new("1", (3, 5 * pitch))
    for at, letter in enumerate("ABCDEFG"):
        columns.paste(pictures.pop(f"RULER_{letter}"), (at * pitch + 4, 0))
    for at, digit in enumerate("12345"):
        rows.paste(pictures.pop(f"RULER_{digit}"), (0, at * pitch + 3))
    return [columns, rows]


def _art_file() -> dict[Path, bytes]:
    pictures = read_text_art("sprites.txt")
    for name, entry in catalogue.PICTURES.items():
        pictures[name] = _draw(*entry) if isinstance(entry, tuple) else _draw(entry)
    groups = {
        "LIKENESSES": [pictures.pop(f"{name}_SMALL") for name in catalogue.SOUP_CARDS],
        "RULERS": _rulers(pictures),
        "SOUP_CARDS": [_draw(source) for source in catalogue.SOUP_CARDS.values()],
        "NUMERALS": [_numeral(text, 24) for text in "0123456789.:"],
        "COUNT": [_numeral(text, 56) for text in "123"],
    }
    # littlefs finds a file's last block soonest, so the small pictures, drawn most often, go there.
    every = [*pictures.values(), *(picture for group in groups.values() for picture in group)]
    largest_first = sorted(dict.fromkeys(map(pack, every)), key=len, reverse=True)
    stored = b"".join(largest_first)
    font_rows = b"".join(glyph.tobytes() for glyph in _font().values())

    def constant(picture: Image.Image) -> int:
        return stored.rindex(pack(picture)) << 9 | len(pack(picture))

    def store(picture: Image.Image) -> str:
        return "{} << 9 | {}".format(*divmod(constant(picture), 1 << 9))

    named = pictures | dict(zip(catalogue.SOUP_CARDS, groups["SOUP_CARDS"], strict=True))
    named |= {f"COUNT_{digit}": each for digit, each in enumerate(groups["COUNT"], 1)}
    places = {name: (constant(picture), picture.size) for name, picture in named.items()}

    lines = [
        '"""Where each picture lies in art.bin: offset << 9 | length. `make art` writes both.',
        "",
        "Emoji are from Noto Emoji (Google, SIL Open Font License), numerals from Aileron (CC0).",
        '"""',
        "",
        f"FONT_AT = {len(stored)}  # The font's rows follow the pictures.",
        *(f"{name} = {store(picture)}" for name, picture in pictures.items()),
    ]
    for name, group in groups.items():
        lines += [f"{name} = (", *(f"    {store(picture)}," for picture in group), ")"]
    lines += [
        f"{name} = SOUP_CARDS[{list(catalogue.SOUP_CARDS).index(name)}]" for name in _NAMED_CARDS
    ]
    return {
        _SOUP / "ui/art.py": "\n".join([*lines, ""]).encode(),
        _SOUP / "ui/art.bin": stored + font_rows,
        _SOUP / "ui/colour/art.bin": twins.twins_file(places),
    }


def _font() -> dict[str, Image.Image]:
    return dict(sorted(compose_font().items()))  # The canvas counts on this order.


def _font_file() -> dict[Path, bytes]:
    font = _font()
    beyond_ascii = [letter.encode().rjust(3, b"\0") for letter in font if not letter.isascii()]
    lines = [
        '"""What the device keeps in memory of the font. `make art` writes this."""',
        "",
        "# fmt: off",
        "BEYOND_ASCII = (  # The letters that follow ASCII, in UTF-8, each padded to three bytes.",
        *_literal(b"".join(beyond_ascii)),
        ")",
        "WIDTHS = (",
        *_literal(bytes(glyph.width for glyph in font.values())),
        ")",
    ]
    return {
        _SOUP / "logic/letters.py": "\n".join([*lines, ""]).encode(),
        _SOUP / "ui/colour/font.bin": colour_font.font_file(list(font)),
    }


def _pantry_files() -> dict[Path, bytes]:
    files = {}
    for stem, (title, sources) in catalogue.PANTRIES.items():
        things = [Thing(name, card=_card(name, source)) for name, source in sources.items()]
        path = _SOUP / f"pantries/{stem}.pantry"
        files[path] = inheriting(encode(Pantry(stem, title, things)), path.read_bytes())
    return files


def _card(name: str, source: catalogue.Source) -> Card:
    small, large = _recipe_card(source), _draw(source, device.LARGE_PX)
    return Card(pack(small), pack(large), b"".join(twins.card_pictures(name, source)))


def _literal(data: bytes) -> list[str]:
    chunks = [data[at : at + _BYTES_PER_LINE] for at in range(0, len(data), _BYTES_PER_LINE)]
    return ['    b"' + "".join(f"\\x{byte:02x}" for byte in chunk) + '"' for chunk in chunks]
