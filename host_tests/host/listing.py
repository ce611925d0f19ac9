"""Writing a family's lists and drawings into a test's folder."""

from PIL import Image, ImageDraw

from pocket_soup.pantry.reading import read_pantry


def draw(path, corners=3):
    image = Image.new("RGB", (96, 96), "white")
    ImageDraw.Draw(image).regular_polygon((48, 48, 32), corners, fill="black")
    image.save(path)


def reader(tmp_path):
    """A fixture that reads its content as a list, with thimble.png beside it."""
    draw(tmp_path / "thimble.png")

    def read(content, language="en"):
        path = tmp_path / "things.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_pantry(path, language)

    return read


def rows(pantry):
    return [(each.name, each.source) for each in pantry.things]


def names(pantry):
    return [each.name for each in pantry.things]
