"""A parent at the cards page, with a small phone, and pictures to give it."""

import io
from pathlib import Path

from PIL import Image, ImageDraw

from pocket_soup.pantry.file_format import decode

PHONE = {"width": 320, "height": 568}
# Outlines in a square of 100. None looks like another, or like itself turned.
SHAPES = {
    "Tent": [(50, 10), (90, 90), (10, 90)],
    "Boot": [(20, 10), (45, 10), (45, 60), (90, 70), (90, 90), (20, 90)],
    "Kite": [(50, 5), (80, 35), (50, 95), (20, 35)],
    "House": [(50, 10), (90, 45), (90, 90), (10, 90), (10, 45)],
    "Flag": [(15, 10), (90, 30), (30, 50), (30, 90), (15, 90)],
    "Cup": [(10, 20), (90, 20), (70, 90), (30, 90)],
}


def upload(name, content):
    kind = "image/svg+xml" if name.endswith(".svg") else "application/octet-stream"
    return {"name": name, "mimeType": kind, "buffer": content}


def saved(image, name, **options):
    content = io.BytesIO()
    image.save(content, Image.registered_extensions()[Path(name).suffix], **options)
    return upload(name, content.getvalue())


def sheet_of(*shapes, across=3):
    """Return paper with these drawn on it in blue pen."""
    paper = Image.new("RGB", (400 * min(across, len(shapes)), 400 * -(-len(shapes) // across)))
    pen = ImageDraw.Draw(paper)
    pen.rectangle((0, 0, *paper.size), (225, 220, 205))
    for at, shape in enumerate(shapes):
        left, top = 70 + 400 * (at % across), 70 + 400 * (at // across)
        corners = [(left + 2.6 * x, top + 2.6 * y) for x, y in SHAPES[shape]]
        pen.polygon(corners, outline=(30, 40, 150), width=6)
    return paper


def one_bit(packed):
    return Image.frombytes("1", tuple(packed[:2]), packed[2:])


def shape_in(card):
    """Return the name of the outline that a card's large picture keeps closest to."""
    lit = [(at % 56, at // 56) for at, on in enumerate(bits_of(card.large)) if on]

    def distance(shape):
        xs, ys = zip(*SHAPES[shape], strict=True)
        scale = 55 / max(max(xs) - min(xs), max(ys) - min(ys))
        middle = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
        corners = [
            (27.5 + (x - middle[0]) * scale, 27.5 + (y - middle[1]) * scale)
            for x, y in SHAPES[shape]
        ]
        outline = Image.new("1", (56, 56))
        ImageDraw.Draw(outline).line([*corners, corners[0]], 1, width=7)
        return sum(not outline.getpixel(place) for place in lit) / len(lit)

    nearest = min(SHAPES, key=distance)
    return nearest if distance(nearest) < 0.1 else None


def bits_of(packed):
    return [bool(level) for level in one_bit(packed).convert("L").tobytes()]


class Maker:
    def __init__(self, page):
        self.page = page
        self.cards = page.locator("#cards button")
        self._fingers = page.context.new_cdp_session(page)
        page.set_viewport_size(PHONE)
        self.settle()

    @property
    def names(self):
        return self.cards.evaluate_all("cards => cards.map((card) => card.ariaLabel)")

    @property
    def said(self):
        return self.page.locator("#status p").all_text_contents()

    @property
    def shelf(self):
        return self.page.locator("#shelf .open").all_text_contents()

    def settle(self):
        """Wait until the page has done its work, or asks a question."""
        self.page.wait_for_selector("#cards[aria-busy=false], #question[open]", state="attached")

    def reload(self):
        self.page.reload()
        self.settle()

    def tap(self, *selectors):
        for selector in selectors:
            self.page.tap(selector)
            self.settle()

    def answer(self, yes):
        self.page.tap("#agree" if yes else "#refuse")
        self.page.wait_for_selector("#cards[aria-busy=false]", state="attached")

    def fill(self, selector, text):
        self.page.fill(selector, text)
        self.settle()

    def choose(self, selector, *files):
        self.page.set_input_files(selector, files)
        self.settle()

    def write(self, *texts):
        for text in texts:
            self.page.evaluate("write.click()")
            self.page.fill("#words", text)
            self.page.keyboard.press("Enter")
            self.settle()

    def slide(self, selector, *places):
        """Move a finger through places, in hundredths of an element."""
        self.page.locator(selector).scroll_into_view_if_needed()
        box = self.page.locator(selector).bounding_box()
        for at, (x, y) in enumerate(places):
            point = {
                "x": box["x"] + box["width"] * x / 100,
                "y": box["y"] + box["height"] * y / 100,
            }
            self._touch("touchMove" if at else "touchStart", [point])
        self._touch("touchEnd", [])
        self.settle()

    def take(self, selector):
        """Return the file that a tap saves."""
        with self.page.expect_download() as download:
            self.page.tap(selector)
        return upload(download.value.suggested_filename, download.value.path().read_bytes())

    def keep(self):
        """Keep the pantry, and return what the command reads in its file."""
        self.tap("#keep")
        assert self.said[-1].startswith("Kept."), self.said
        file = self.take("#download")
        return decode(file["buffer"], Path(file["name"]))

    def _touch(self, kind, points):
        self._fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
