"""Making cards in a real browser, by touch, on a screen of 320 x 568."""

import io
import struct
import zlib

import pytest
from browsing import TEST_CLOCK, Tab
from card_making import SHAPES, Maker, bits_of, one_bit, saved, shape_in, sheet_of, upload
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from pocket_soup.browser.words import sentences_of
from pocket_soup.languages.catalogue import language_codes, read_language
from pocket_soup.pantry.file_format import encode
from pocket_soup.pantry.model import Pantry, Thing

NAMES = ["Duck", "Spoon", "Sock", "Key"]
TOYS = upload("Toys.pantry", encode(Pantry("toys", "Toys", [Thing(name) for name in NAMES])))
POCKET = "localStorage[`handheld:pocket-soup:${new URL('.', location).pathname}`] = 'pocket';"
NO_ROOM = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...what) {
  if (window.isFull) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, what);
};
"""
# Whatever can be pressed and is cut off at a side, too small for a finger, or spills its words.
MISFITS = """() => [...document.querySelectorAll("a, button, input, label.button")]
  .filter((it) => it.checkVisibility())
  .filter((it) => {
    const { left, right, height } = it.getBoundingClientRect();
    const spills = it.tagName !== "INPUT" && it.scrollWidth > it.clientWidth;
    return left < 0 || right > 320 || height < 44 || spills;
  })
  .map((it) => it.outerHTML)
  .concat(document.documentElement.scrollWidth > 320 ? "the page" : [])"""


@pytest.fixture
def open_maker(open_page, served):
    def open_maker(site=served, beside=None, **options):
        return Maker(open_page(f"{site}cards.html", True, beside=beside and beside.page, **options))

    return open_maker


@pytest.fixture
def maker(open_maker):
    return open_maker()


def play(maker):
    maker.page.tap("#play")
    maker.page.wait_for_url("**/index.html")
    tab = Tab(maker.page, by_touch=True)
    tab.wait_for_boot()
    return tab


def test_a_sheet_of_six_drawings_is_in_both_games_with_no_network(open_maker, exported, host):
    maker = open_maker(exported, script=TEST_CLOCK + POCKET, worker=True)
    maker.page.evaluate("navigator.serviceWorker.ready")
    host.stop()
    maker.reload()
    maker.choose("#camera", saved(sheet_of(*SHAPES), "IMG_0042.jpg"))
    assert maker.said == ["Drawings found on this sheet: 6."]
    maker.fill("#title", "Anna")
    pantry = maker.keep()
    assert [shape_in(thing.card) for thing in pantry.things] == list(SHAPES)
    assert all(thing.nameless and thing.card.colour for thing in pantry.things)
    tab = play(maker)
    for game in ("Stone", "Monster"):
        tab.enter(game)
        tab.reach("Pantry")
        tab.expect("Anna")
        tab.tap("b")


def test_a_folder_that_was_double_clicked_makes_cards_and_plays_them(open_page, site):
    index = (site / "index.html").as_uri()
    page = open_page(index, True, TEST_CLOCK + POCKET, worker=True)
    page.get_by_role("link", name="Make cards").tap()
    maker = Maker(page)
    maker.choose("#photos", saved(sheet_of("Tent"), "Tent.png"))
    maker.write("🦆", "Sock", "Key")
    maker.fill("#title", "Stick")
    assert [bool(thing.card) for thing in maker.keep().things] == [True, True, False, False]
    tab = play(maker)
    tab.enter("Monster")
    tab.set_option("Pantry", "Stick")

    page.add_init_script("Object.defineProperty(navigator, 'userAgent', { value: 'Firefox/157' })")
    page.get_by_role("link", name="Make cards").tap()
    page.wait_for_url(f"{index}?cards")  # There it has the game's storage, even in Firefox.
    maker.settle()
    maker.choose("#photos", saved(sheet_of("Cup"), "Cup.png"))
    assert (maker.shelf, maker.names, page.locator("#device").count()) == (["Stick"], ["Cup"], 0)


def test_the_game_loads_nothing_of_the_cards_page(open_page, served):
    page = open_page(served, script=TEST_CLOCK)
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert f"{served}play.js" in loaded
    assert [name for name in loaded if "cards" in name or "rules" in name] == []


def test_a_finger_draws_rubs_out_and_undoes_and_a_reload_loses_nothing(maker):
    maker.choose("#open", TOYS)
    maker.fill("#title", "Half done")
    maker.tap("#draw", "[aria-label=Red]")
    maker.slide("#paper", *SHAPES["Tent"], SHAPES["Tent"][0])
    maker.slide("#paper", (5, 5), (15, 15))
    maker.reload()
    assert (maker.page.input_value("#title"), maker.names) == ("Half done", NAMES)
    maker.tap("#draw", "[aria-label=Green]")
    maker.slide("#paper", (50, 40), (50, 80))
    maker.tap("#undo", "#wipe", "#undo", "[aria-label=Eraser]")
    maker.slide("#paper", (5, 5), (15, 15))
    maker.tap("#drawn")
    card = maker.keep().things[-1].card
    assert shape_in(card) == "Tent"
    colours = struct.unpack(">16H", card.colour[2:34])
    assert any(each >> 11 > 25 and each >> 5 & 63 < 16 for each in colours), "it is red"


def test_photos_come_upright_and_named_and_bring_no_metadata(maker):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "Anna Example"})
    tent = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="M50 10L90 90H10z" fill="none" stroke="red" stroke-width="3"/></svg>'  # noqa: E501
    maker.choose(
        "#photos",
        saved(sheet_of("Boot").rotate(90), "Old_boot.jpg", exif=exif),
        saved(sheet_of("Kite"), "WhatsApp Image 2026-12-29 at 18.30.11.jpeg"),
        saved(sheet_of("Cup"), "<img src=x>.webp"),
        upload("Tent.svg", tent.encode()),
    )
    assert maker.names == ["Old boot", "Card 2", "<img src=x>", "Tent"]
    maker.fill("#title", "<b>Ours</b>")
    assert [shape_in(each.card) for each in maker.keep().things] == ["Boot", "Kite", "Cup", "Tent"]
    assert maker.shelf == ["<b>Ours</b>"]
    assert b"Anna" not in maker.take("#download")["buffer"]

    maker.page.emulate_media(media="print")
    for sheet in ("#recipe-cards", "#packing-list"):
        expect(maker.page.locator(f"{sheet} li")).to_have_text(
            ["Old boot", "", "<img src=x>", "Tent"]
        )
    assert maker.page.locator("body img, body b, button:visible").count() == 0
    printed = Image.open(io.BytesIO(maker.page.locator("#recipe-cards canvas").first.screenshot()))
    counts = {colour: count for count, colour in printed.convert("RGB").getcolors()}
    assert counts.keys() == {(0, 0, 0), (255, 255, 255)}
    assert counts[0, 0, 0] < counts[255, 255, 255] / 3


@pytest.mark.long
def test_a_kept_card_is_cropped_turned_restyled_and_renamed_and_stays_itself(maker):
    maker.choose("#open", TOYS)
    maker.choose("#photos", saved(sheet_of("Boot", "Cup"), "Both.png"))
    before = maker.keep().things[-1]
    maker.reload()
    maker.tap("#shelf .open", "#cards li:last-child button")
    maker.slide("#crop", (100, 100), (70, 100), (50, 100))
    maker.fill("#name", "Boot")
    maker.tap("#edited")
    lines = maker.keep().things[-1]
    assert (lines.name, shape_in(lines.card)) == ("Boot", "Boot")
    assert (lines.number, lines.former) == (before.number, before.former)

    maker.tap("#cards li:last-child button", "#shape", "#turn", "#edited")
    shape = maker.keep().things[-1].card.large
    assert sum(bits_of(shape)) > 2 * sum(bits_of(lines.card.large))
    upright = one_bit(shape).rotate(90)
    assert [bool(upright.getpixel(at)) for at in [(12, 8), (44, 8), (44, 50)]] == [1, 0, 1]

    maker.tap("#cards li:last-child button", "#lines")
    maker.page.tap("#amount", position={"x": 170, "y": 22})
    maker.tap("#edited", "#cards button", "#remove")
    maker.answer(yes=True)
    things = maker.keep().things
    assert [thing.name for thing in things] == [*NAMES[1:], "Boot"]
    assert sum(bits_of(things[-1].card.large)) > sum(bits_of(lines.card.large))
    assert maker.shelf == ["Toys"]


@pytest.mark.long
def test_a_sheet_can_be_one_card_after_all_and_be_cut_up_later(maker):
    maker.choose("#photos", saved(sheet_of(*list(SHAPES)[:4], across=2), "Town.png"))
    maker.tap("#instead")
    assert maker.names == ["Town"]
    maker.tap("#cards button", "#split")
    pair = sheet_of("Flag", "Cup")
    pale = Image.blend(pair, Image.new("RGB", pair.size, pair.getpixel((0, 0))), 0.85)
    pair.paste(pale.crop((0, 0, 400, 400)))  # One child's pencil beside another's pen.
    maker.choose("#photos", saved(pair, "Pair.png"))
    assert maker.names[4:] == ["Pair"]
    maker.tap("#instead")
    assert [shape_in(thing.card) for thing in maker.keep().things] == list(SHAPES)


@pytest.mark.long
def test_a_drawing_on_a_sheet_is_large_enough_to_crop_and_its_frame_moves_on(maker):
    maker.choose("#photos", saved(sheet_of(*SHAPES), "Sheet.png"))
    maker.tap("#cards button")
    assert maker.page.locator("#crop").bounding_box()["height"] > 66
    for _ in range(4):
        maker.slide("#crop", (50, 50), (70, 50), (88, 50))
    maker.tap("#edited", "#cards li:nth-child(2) button", "#remove")
    maker.answer(yes=True)
    assert [shape_in(thing.card) for thing in maker.keep().things] == list(SHAPES)[1:]


def test_a_kept_pantry_is_still_on_the_table_when_the_camera_reloads_the_page(maker):
    maker.choose("#open", TOYS)
    maker.keep()
    assert maker.said == [
        "Kept. Monster Soup now has “Toys”. Stone Soup needs cards with pictures."
    ]
    with maker.page.expect_file_chooser():
        maker.tap("#camera")
    maker.reload()
    assert maker.names == NAMES


def test_a_white_icon_shows_on_its_card_and_a_photo_prints_as_no_blot(maker):
    icon, photo = Image.new("RGBA", (200, 200)), Image.new("RGB", (200, 200), "royalblue")
    ImageDraw.Draw(icon).polygon([(2 * x, 2 * y) for x, y in SHAPES["House"]], "white")
    ImageDraw.Draw(photo).ellipse((40, 40, 160, 160), "yellow")
    maker.choose("#photos", saved(icon, "House.png"), saved(photo, "Ball.png"))
    assert max(middle_of(maker.page.locator(".face.colour").first)) < 64
    maker.page.emulate_media(media="print")
    maker.page.wait_for_selector("#recipe-cards canvas")
    red, green, blue = middle_of(maker.page.locator("#recipe-cards canvas").last)
    assert red == green == blue > 200


@pytest.mark.long
def test_cards_out_of_a_file_are_turned_and_keep_their_look(maker):
    photo = Image.new("RGB", (160, 240), "royalblue")
    ImageDraw.Draw(photo).ellipse((20, 60, 140, 180), "yellow")
    maker.choose(
        "#photos", saved(sheet_of("Boot").rotate(90), "Boot.png"), saved(photo, "Ball.png")
    )
    maker.write("Sock", "Key")
    maker.keep()
    maker.choose("#open", maker.take("#download"))
    for place in (1, 2):
        maker.tap(f"#cards li:nth-child({place}) button", "#turn", "#edited")
    maker.fill("#title", "Turned")
    boot, ball, *_ = (thing.card for thing in maker.keep().things)
    assert shape_in(boot) == "Boot"
    assert [bool(one_bit(ball.large).getpixel(at)) for at in [(28, 3), (28, 28)]] == [True, True]
    assert not one_bit(ball.large).getpixel((2, 12))


def middle_of(shown):
    picture = Image.open(io.BytesIO(shown.screenshot())).convert("RGB")
    return picture.getpixel((picture.width // 2, picture.height // 2))


def huge_png():
    """Return a whole PNG of 81 megapixels."""

    def chunk(kind, body):
        return struct.pack(f">I4s{len(body)}sI", len(body), kind, body, zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBxxxx", 9000, 9000, 1))
    pixels = chunk(b"IDAT", zlib.compress(bytes(9000 * (1 + 9000 // 8))))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def test_each_bad_picture_gets_its_sentence_and_the_good_one_is_added(maker):
    whole = saved(sheet_of("Kite"), "Kite.png")
    maker.choose(
        "#photos",
        upload("Notes.jpg", b"milk, eggs"),
        upload("Half.png", whole["buffer"][: len(whole["buffer"]) // 2]),
        upload("Huge.png", huge_png()),
        whole,
        saved(Image.new("RGB", (99, 99), "white"), "Blank.png"),
    )
    assert maker.said == [
        "Notes.jpg is damaged, or is no picture.",
        "Half.png is damaged, or is no picture.",
        "Huge.png is over 70 megapixels. Use a smaller copy.",
        "There is nothing to see in Blank.png.",
    ]
    assert maker.names == ["Kite"]


def test_what_the_command_would_refuse_is_not_kept(maker):
    maker.write("Duck")
    maker.tap("#keep")
    assert maker.said == ["Cards still needed: 3."]
    for text, fault in [
        (" ", "A card needs a name or a picture."),
        ("DUCK", "Two cards have this name. Change one."),
        ("x" * 25, "This name is too long. The most letters it can have is 24."),
        ("鴨", "The handheld cannot draw “鴨”. Such a name needs a picture or an emoji."),
        ("🦆🚗", "A card has room for one emoji."),
    ]:
        maker.write(text)
        assert maker.page.inner_text("#words-fault") == fault
        maker.page.keyboard.press("Escape")
    maker.write("x" * 24)
    ball = Image.new("RGBA", (99, 99))
    ImageDraw.Draw(ball).ellipse((9, 9, 90, 90), "red")
    maker.choose("#photos", saved(ball, "One.png"), saved(ball, "Two.png"))
    maker.tap("#keep")
    assert (maker.said, maker.shelf) == (["Two cards look the same. Change or remove one."], [])

    full = Pantry("full", "Full", [Thing(f"Toy {number}") for number in range(24)])
    maker.choose("#open", upload("Full.pantry", encode(full)))
    maker.answer(yes=True)
    maker.choose("#photos", saved(ball, "One.png"))
    assert maker.said == ["There is no room for more. The most cards in a pantry is 24."]
    assert len(maker.keep().things) == 24


def test_two_tabs_share_a_draft_and_nothing_goes_unasked(open_maker):
    first = open_maker()
    second = open_maker(beside=first)
    first.choose("#open", TOYS)
    expect(second.cards).to_have_count(4)
    second.write("Ball")
    expect(first.cards).to_have_count(5)
    first.tap("#fresh")
    first.answer(yes=False)
    first.keep()
    expect(second.page.locator("#shelf .open")).to_have_text(["Toys"])
    expect(second.cards).to_have_count(0)

    second.choose("#open", TOYS)
    second.tap("#keep")
    assert second.page.inner_text("#asked").endswith("called “Toys”. Replace it?")
    second.answer(yes=False)
    second.fill("#title", "Fewer toys")
    assert second.keep().name != "toys"
    second.tap("[aria-label='Delete Toys']")
    second.answer(yes=False)
    second.tap("[aria-label='Delete Fewer toys']")
    second.answer(yes=True)
    first.reload()
    first.tap("#shelf .open")
    assert (first.shelf, first.names) == (["Toys"], [*NAMES, "Ball"])


def test_full_storage_changes_nothing_and_the_cards_still_leave_as_a_file(open_maker):
    maker = open_maker(script=NO_ROOM)
    maker.choose("#open", TOYS)
    maker.keep()
    maker.page.evaluate("window.isFull = true")
    maker.write("Ball")
    assert maker.said == ["There is no room to store the draft, so do not close this page."]
    maker.tap("#keep")
    assert "storage is full, so nothing was changed" in maker.said[0]
    assert b'"Ball"' in maker.take("#download")["buffer"]
    maker.reload()
    maker.tap("#shelf .open")
    assert maker.names == NAMES


@pytest.mark.long
def test_a_copy_takes_pantries_and_a_game_to_another_browser(open_maker):
    home, away = (open_maker(script=TEST_CLOCK + POCKET) for _ in range(2))
    home.choose("#open", TOYS)
    home.keep()
    table = play(home).turn_a_card()
    home.page.get_by_role("link", name="Make cards").tap()
    home.page.wait_for_url("**/cards.html")
    copy = home.take("#backup")

    away.choose("#restore", upload("Bad.json", copy["buffer"].replace(b"eyJ", b"eyK", 1)))
    assert away.said == ["Bad.json is damaged, or is no backup. Get another copy."]
    away.choose("#restore", copy)
    assert (away.said, away.shelf) == (["The copy is restored."], ["Toys"])
    away.choose("#restore", copy)
    assert "replaces this browser" in away.page.inner_text("#asked")
    away.answer(yes=False)
    away.tap("#shelf .open")
    tab = play(away)
    tab.tap("a a")
    assert tab.settled() == table


def test_the_sites_own_pantries_can_be_changed_and_a_new_export_leaves_that(
    open_maker, exported, cli, tmp_path
):
    (tmp_path / "Toys.pantry").write_bytes(TOYS["buffer"])
    assert cli("play", "--export", "some/deep folder", "--pantry", "Toys.pantry").returncode == 0
    maker = open_maker(exported)
    assert not maker.page.is_visible("#shelf .delete")
    maker.tap("#shelf .open")
    maker.write("Ball")
    assert maker.keep().name == "toys"
    assert cli("play", "--export", "some/deep folder", "--language", "en").returncode == 0
    maker.reload()
    maker.tap("#shelf .open")
    assert (maker.shelf, maker.names) == (["Toys"], [*NAMES, "Ball"])


def test_the_keyboard_alone_draws_crops_and_keeps(maker):
    page = maker.page

    def use(selector, *keys):
        for _ in range(30):
            if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                for key in keys:
                    page.keyboard.press(key)
                return maker.settle()
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    maker.choose("#open", TOYS)
    use("#draw", "Enter")
    use("#paper", "Space", *["ArrowUp"] * 6, *["ArrowRight"] * 6, "Space")
    use("#drawn", "Enter")
    use("#cards li:last-child button", "Enter")
    use("#name", *"Pole")
    use("[data-corner='right top']", *["ArrowLeft"] * 12)
    use("#edited", "Enter")
    assert page.evaluate("document.activeElement.ariaLabel") == "Pole"
    use("#keep", "Enter")
    left, top, right, bottom = one_bit(maker.keep().things[-1].card.large).getbbox()
    assert right - left < (bottom - top) / 2


def test_every_language_is_spoken_and_fits_the_phone(maker):
    maker.choose("#open", TOYS)
    maker.choose("#photos", saved(sheet_of("Boot", "Cup"), "Both.png"))
    maker.fill("#title", "W" * 24)
    maker.keep()
    for code in language_codes()[1:]:
        words = read_language(code).page
        assert [each for each in sentences_of("cards") if not words.get(each)] == []
        maker.tap("#language", f"#languages [lang={code}]")
        assert maker.page.inner_text("#count") == words["Tap a card to change it."]
        assert (maker.page.inner_text("#keep"), maker.said) == (words["Keep"], [])
        for dialog in ("pad", "writer", "editor"):
            maker.page.evaluate(f"{dialog}.show()")
        assert maker.page.evaluate(MISFITS) == [], code
        maker.page.evaluate("document.querySelectorAll('dialog').forEach((it) => it.close())")
