"""Board profiles: what is understood, what is refused, and the diagram."""

import codecs
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocket_soup.errors import SoupError
from pocket_soup.paths import BOARDS
from pocket_soup.profile.diagram import wiring_svg
from pocket_soup.profile.keys import SECTIONS, TOP_KEYS
from pocket_soup.profile.pins import used_pins
from pocket_soup.profile.reading import board_names, load_profile, make_profile
from pocket_soup.profile.syntax import parse
from released.samples import SAMPLES

DEVKIT = (BOARDS / "devkit.toml").read_text()
READY_MADE = ("cyd", "cyd-2usb", "feather-oled", "mpython", "m5stack-basic", "m5stack-fire")
THREE_BUTTONS = """chip = "esp32"
{}
[display]
sda = {}
scl = {}
[buttons]
down = {}
right = {}
a = {}
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_profile(str(path))

    return load


def changed(board, old, new):
    text = (BOARDS / f"{board}.toml").read_text()
    assert old in text
    return text.replace(old, new)


def described(text):
    return f"description = {text}\n" + DEVKIT.partition("\n")[2]


def words_in_diagram(profile):
    return [word for word in ElementTree.fromstring(wiring_svg(profile)).itertext() if word.strip()]


def test_the_devkit_is_wired_as_documented():
    profile = load_profile()
    assert list(used_pins(profile.settings).values()) == [21, 22, 32, 33, 25, 26, 27, 4, 13, 23]
    assert (profile.settings["pixels"]["count"], profile.warnings) == (12, [])


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + DEVKIT.encode(),
        DEVKIT.encode("utf-16"),
        DEVKIT.replace("\n", "\r\n"),
        DEVKIT.replace("= 21", '= "GPIO21"').replace("= 22", '= "io22"').replace("= 13", '= "13"'),
        DEVKIT.replace("[display]", "[Display]").replace("sda", "SDA").replace('"GRB"', '"grb"'),
        DEVKIT.replace('"esp32"', "“ESP32”"),
        *(DEVKIT.replace('"esp32"', f"{a}esp32{b}") for a, b in ["‘’", "„“", "«»", '”"', "「」"]),
        DEVKIT.replace('"esp32"', "«\u202fesp32\u202f» # l'ESP32").replace("'", "’"),
        described('“ESP32 DevKitC with a 0.96" SSD1306”'),
        described('"ESP32 DevKitC with a 0.96" SSD1306"'),
        DEVKIT.replace('"esp32"', "ESP32").replace("= 21", "= GPIO 21").replace("= 4", "= 04"),
        DEVKIT.replace("= 21", '= "D21"').replace("= 4", '= "D4"').replace("= 13", "= d13"),
        DEVKIT.replace("= 21", '= "G21"').replace("= 22", '= "#22"').replace("GRB", "ＧＲＢ"),
        DEVKIT.replace("rotation = 0", 'width = 128\nheight = 64\nsize = "128 x 64"'),
        DEVKIT + "[battery]\n# pin = 35\n",
        f"```toml\n{DEVKIT}```\n",
        DEVKIT + "\n" * 60_000,
        DEVKIT + " " * 60_000,
        DEVKIT + "# " + "[1." * 20_000,
    ],
    ids=lambda _: "",
)
def test_other_spellings_mean_the_same(load, content):
    assert load(content).describe() == load_profile().describe()


@pytest.mark.parametrize(
    ("board", "old", "new", "cause"),
    [
        ("cyd", '"ili9341"', '"st7735"\nmiso = 12\n[wifi]', '"st7735", which is not supported'),
        ("cyd", 'chip = "esp32"', "[Screen]\nController = GC9A01", '"GC9A01", which is not sup'),
        ("devkit", '"ssd1306"', '"ili9488"\nsize = "480x320"', '"ili9488", which is not supp'),
        ("cyd", '"xpt2046"', '"gt911"\nsda = 33', 'touchscreen.controller is "gt911", which is'),
        ("cyd", 'controller = "ili9341"', "", "display.controller is missing"),
        ("cyd", "right = 3700", "right = 320", "left and right are less than 1000 apart"),
        ("cyd", "cs = 33", "cs = 35", "touchscreen.cs is on GPIO35, which is input-only"),
        ("cyd", "sck = 25", "sck = 14", "used twice: display.sck"),
        ("cyd", "blue = 17", "", "pixels.blue is missing"),
        ("cyd", "blue = 17", "blue = 17\norder = GRB", "order is not for an RGB LED"),
        ("cyd", "duty = 0.004", "duty = 50", "from 0.001 to 0.5"),
        ("cyd", "[piezo]", "[buttons]\na = 22\n[piezo]", "buttons.down is missing"),
        ("devkit", "up = 32", "up = 24", "GPIO24, which does not exist"),
        ("devkit", "up = 32", "up = 21", "used twice: display.sda"),
        ("devkit", "up = 32", "up = 7", "GPIO7, which is wired to the flash"),
        ("devkit", "up = 32", "up = 35", "GPIO35, which is input-only and has no pull-up"),
        ("devkit", "pin = 13", "pin = 34", "input-only"),
        ("devkit", "pin = 23", "pin = 1", "serial port"),
        ("devkit", "b = 4", "b = 0", "strapping"),
        ("devkit", "sda = 21", "sda = 12", "strapping"),
        ("esp32-c3", "down = 1\nleft = 5\nright = 9", "down = 9\nleft = 5\nright = 1", "strapping"),
        ("esp32-c3", "up = 0", "up = 18", "USB"),
        ("heltec-v3", "up = 4", "up = 27", "flash"),
        ("heltec-v3", "pin = 1\n", "pin = 40\n", "no ADC"),
        ("devkit", "count", "cuont", 'nearest right one is "pixels.count"'),
        ("devkit", "[piezo]", "[peizo]", 'nearest right one is "piezo"'),
        ("devkit", "up = 32", "up = 32\nrotation = 0", r"belongs under \[display\]"),
        ("devkit", "up = 32", "up = 32\nUP = 32", "given twice"),
        ("devkit", "down = 33\n", "", "buttons.down is missing"),
        ("devkit", "up = 32", "up = true", "must be a GPIO number"),
        ("devkit", "up = 32", "up 32", "line 12"),
        ("devkit", "count = 12", "count = 33", "from 1 to 32"),
        ("devkit", "rotation = 0", "rotation = 90", "one of 0, 180"),
        ("devkit", "ma = 250", "ma = 20", "too low"),
        ("devkit", '"esp32"', '"rp2040"', "esp32s3"),
        ("devkit", "pin = 23", "pin = -1", "piezo.pin is -1.*leave its key or section out"),
        ("devkit", "pin = 23", 'pin = "-2"', "must be a GPIO number"),
        ("devkit", "pin = 23", 'pin = "A0"', "not the GPIO's number"),
        ("devkit", "up = 32", 'up = "D3"', "(?s)serial port.*read as GPIO3"),
        ("devkit", "up = 32", "up = 35", r'pulled_up_buttons = \["up"\]'),
        ("devkit", "up = 32", "up = 35\npull_up = true", "pulled_up_buttons"),
        ("devkit", "up = 32", "up = 8", 'module = "pico"'),
        ("devkit", "rotation = 0", "height = 32", "128 x 32 panel is too small"),
        ("devkit", "rotation = 0", "Size = 128x32", "128 x 32 panel is too small"),
        ("devkit", "rotation = 0", "resolution = [64, 48]", "64 x 48 panel is too small"),
        ("devkit", '"ssd1306"', '"SSD1306_128X32"', "128 x 32 panel is too small"),
        ("devkit", "rotation = 0", "height = 128", "128 x 128 panel cannot be driven"),
        ("devkit", "rotation = 0", "address = 0x100", "an I2C address"),
        ("devkit", "rotation = 0", "row_offset = 64", "0 to 63"),
        ("devkit", "rotation = 0", "column_offset = 5", "0 to 4"),
        ("devkit", "rotation = 0", "mosi = 19", "mosi is not for an OLED"),
        ("devkit", "[piezo]", "[touch]\nup = 14\n[piezo]", "up is under both"),
        ("devkit", "[piezo]", "[power]\nchip = ip5306\nsda = 18\nscl = 19\n[piezo]", "I2C bus"),
        ("esp32-c3", "b = 4", "[touch]\nb = 4", "only on a plain ESP32"),
        ("esp32-c3", "[display]", 'module = "pico"\n[display]', "Remove module"),
        ("esp32-c3", "sda = 6", 'sda = "D4"', "on a XIAO, D4 is GPIO6"),
        ("heltec-v3", "up = 4", 'up = "D10"', "on a XIAO, D10 is GPIO9"),
        ("heltec-v3", "up = 4", 'up = "VN"', "not GPIO39"),
        ("feather-oled", "a = 14", "a = 9", "flash"),
        ("feather-oled", "sda", "column_offset = 2\nsda", "moved by row_offset"),
        ("mpython", "up = 14", "up = 19", "GPIO19, which cannot sense touch"),
        ("mpython", "up = 14", "a = 14", "touch.a cannot wake"),
        ("m5stack-basic", "cs = 14\n", "", "display.cs is missing"),
        ("m5stack-basic", "cs = 14", "sda = 14", "sda is not for a colour panel"),
        ("m5stack-basic", "pin = 25", "pin = 35", "input-only"),
        ("m5stack-basic", '"esp32"', '"esp32s3"', "colour panel is driven only"),
        ("m5stack-basic", '"right"', '"middle"', "a list of some of"),
        ("m5stack-basic", "[power]", "[battery]\npin = 35\n[power]", "Keep one"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(load, board, old, new, cause):
    with pytest.raises(SoupError, match=cause):
        load(changed(board, old, new))


@pytest.mark.parametrize(
    ("board", "old", "new", "risk"),
    [
        ("devkit", "up = 32", "up = 12", "GPIO12, which is a strapping pin"),
        ("devkit", "a = 27", "a = 18", "GPIO18, which cannot wake"),
        ("esp32-c3", "pull_up = true", "", "GPIO8, which is a strapping pin"),
        ("esp32-c3", "pin = 10", "pin = 11", "GPIO11, which powers the flash"),
        ("devkit", "up = 32", "up = 20", "GPIO20, which exists only on PICO"),
        ("devkit", "up = 32", "up = 16", "GPIO16, which is taken by PSRAM"),
        ("heltec-v3", "up = 4", "up = 33", "GPIO33, which is taken on modules with octal"),
        ("heltec-v3", '"low"\nbuilt_in = true', '"low"', "GPIO37, which is taken"),
        ("devkit", "b = 4", 'b = "D4"', 'buttons.b is "D4", which is read as GPIO4'),
        ("mpython", "pin = 16", 'pin = "P19"', "such as an mPython"),
        ("devkit", "rotation = 0", "address = 78", "0x4E, but these panels answer at 0x3C"),
        ("feather-oled", "[battery]", "[pixels]\npin = 12\n[battery]", "GPIO12, which is a strap"),
    ],
)
def test_a_risk_is_warned_of(load, board, old, new, risk):
    assert risk in " ".join(load(changed(board, old, new)).warnings)
    assert risk not in " ".join(load_profile(board).warnings)


def test_the_c3_says_that_its_pixels_share_a_pin_with_the_led():
    assert "GPIO8, which most boards share with an LED" in load_profile("esp32-c3").describe()


@pytest.mark.parametrize("board", [*READY_MADE, "heltec-v3"])
def test_nobody_is_warned_of_wiring_that_they_cannot_change(board):
    assert load_profile(board).warnings == []


@pytest.mark.parametrize(
    ("board", "buttons"),
    [
        ("feather-oled", (15, 32, 14)),
        ("m5stack-basic", (39, 38, 37)),
        ("m5stack-fire", (39, 38, 37)),
    ],
)
def test_three_buttons_run_down_right_a(board, buttons):
    names = ("down", "right", "a")
    assert load_profile(board).settings["buttons"] == dict(zip(names, buttons, strict=True))


@pytest.mark.parametrize(
    ("above", "typed", "pins"),
    [
        ("", (21, 22, 32, 33, 27), [21, 22, 32, 33, 27]),
        (
            "pulled_up_buttons = [“Down”, “right”, “A”]",
            (21, 22, 34, "VP", "SVN"),
            [21, 22, 34, 36, 39],
        ),
        ('pulled_up_buttons = "a"', (21, 22, 32, 33, 35), [21, 22, 32, 33, 35]),
        ("module = PICO", (22, 20, 7, 8, 27), [22, 20, 7, 8, 27]),
    ],
)
def test_a_display_and_three_buttons_are_enough(load, above, typed, pins):
    profile = load(THREE_BUTTONS.format(above, *typed))
    assert (list(used_pins(profile.settings).values()), profile.warnings) == (pins, [])
    assert "pixels" not in profile.settings


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("controller = SSD1309", {"controller": "ssd1309"}),
        ('controller = "SSD-1315"', {"controller": "ssd1315"}),
        ("controller = sh1107\nwidth = 64\nheight = 128", {"controller": "sh1107"}),
        ("controller = sh1107\nrow_offset = 96", {"controller": "sh1107", "row_offset": 96}),
        ("column-offset = 0\nrow_offset = 2", {"column_offset": 0, "row_offset": 2}),
        *(
            (f"address = {each}", {"address": 0x3D})
            for each in ("0x3D", "61", "3d", '"0x7A"', "0X3D")
        ),
    ],
)
def test_a_panel_is_read(load, typed, read):
    profile = load(DEVKIT.replace('controller = "ssd1306"', typed))
    assert profile.settings["display"] == load_profile().settings["display"] | read
    assert load(profile.describe()) == profile


@pytest.mark.parametrize("board", board_names())
def test_what_is_printed_or_installed_reads_back_the_same(load, board):
    profile = load_profile(board)
    assert load(profile.describe()) == profile
    assert make_profile(json.loads(json.dumps(profile.settings)), board) == profile


def test_the_first_release_s_profile_reads_the_same():
    stored = json.loads((Path(__file__).parents[1] / "released/1/soup/board.json").read_bytes())
    assert make_profile(stored, "stored").settings == stored == load_profile().settings


@pytest.mark.parametrize("release", SAMPLES)
def test_every_released_profile_opens_whole(release):
    stored = json.loads(SAMPLES[release]["soup/board.json"])
    assert make_profile(stored, "stored").settings == stored


@pytest.mark.parametrize("code", [0, 7, 0x1B, 0x7F, 0x9B, 0x202E, 0xFFFF])
def test_a_control_character_reaches_neither_text_nor_diagram(load, code):
    escape = f"\\u{code:04x}"
    profile = load(described(f'"<Ann{escape}& Bo>"'))
    assert profile.title == "<Ann & Bo>"
    assert "<Ann & Bo>" in words_in_diagram(profile)
    for line in (f'"{escape}" = 1', f'chip = "{escape}"', f'chip = ["{escape}"]', chr(code) + "="):
        with pytest.raises(SoupError) as refusal:
            load(line)
        assert str(refusal.value).isprintable()


def test_a_long_description_is_cut_to_what_a_board_can_give_back(load):
    profile = load(described(f"“{'🥕' * 5000}”"))
    assert profile.title == "🥕" * 247 + "..."
    assert profile.warnings == ["description is cut to 250 characters"]
    assert len(json.dumps(profile.settings)) < 4096


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("x = " + "[" * 1000, "line 27: it nests too deeply"),
        ("x = " + "[\n" * 1000, "nests too deeply"),
        ("x = " + "{x=" * 1000, "nests too deeply"),
        ("x." * 30_000 + "x = 1", "nests too deeply"),
        ("built_in = " + "[" * 90 + "]" * 90, "one of true, false"),
        ("x = " + "9" * 5000, "over 100 characters"),
        ("x = [0x" + "f_" * 5000 + "f]", "over 100 characters"),
        ("built_in = '" + "9" * 5000 + "'", "one of true, false"),
        ("'" + "x" * 60_000 + "' = 1", "unknown key"),
        (("['" + "x" * 30_000 + "']\n") * 2, "line 28"),
        ("x = " + "“ " * 15_000 + "x", "line 27"),
        ('x = "' + '\\"' * 30_000 + "x", "Unterminated string"),
        ("#" * 70_000, "over 64 KB"),
    ],
    ids=lambda text: text[:12],
)
def test_something_huge_gets_a_short_refusal(load, tmp_path, line, cause):
    with pytest.raises(SoupError, match=cause) as refusal:
        load(DEVKIT + line)
    assert len(str(refusal.value)) < len(str(tmp_path)) + 300


@pytest.mark.parametrize("board", board_names())
def test_only_a_ready_made_board_has_nothing_to_wire(board):
    words = " ".join(words_in_diagram(load_profile(board)))
    assert ("nothing to wire" in words) == ("Ω" not in words) == (board in READY_MADE)


def test_the_diagram_shows_what_is_added_to_a_ready_made_board(load):
    text = changed("feather-oled", "a = 14", "a = 14\nb = 34\n[piezo]\npin = 33")
    words = " ".join(words_in_diagram(load('pulled_up_buttons = ["b"]\n' + text)))
    for phrase in ("100 Ω", "Dashed wires", "B needs 10 kΩ from GPIO34 to 3V3"):
        assert phrase in words


@pytest.mark.parametrize("board", board_names())
def test_the_diagram_shows_each_pin_of_the_profile_once(board):
    profile = load_profile(board)
    words = words_in_diagram(profile)
    drawn = sorted(int(word[4:]) for word in words if word.startswith("GPIO"))
    assert drawn == sorted(used_pins(profile.settings).values())


def test_a_colour_board_with_nothing_to_play_it_by_is_told_of_both_ways(load):
    with pytest.raises(SoupError, match=r"needs a \[buttons\] section.* or a \[touchscreen\]"):
        load((BOARDS / "cyd.toml").read_text().partition("[touchscreen]")[0])


KEYS = sorted({*TOP_KEYS, *SECTIONS, "size", "width"}.union(*SECTIONS.values()))
VALUES = st.one_of(
    st.integers(-2, 50).map(str),
    st.sampled_from(["true", "nan", "inf", "1e999", "0.004", "[]", '["a"]', "{a = 1}", "[[1]]"]),
    st.sampled_from(["st7789", "sh1107", "esp32c3", "D4", "VP", "1979-05-27", "0x3C", '""']),
    st.text(max_size=8),
)
LINES = st.one_of(
    st.just(""),
    st.builds("{} = {}".format, st.sampled_from(KEYS), VALUES),
    st.builds(str.format, st.sampled_from(["[{}]", "[[{}]]", "[{}.a]"]), st.sampled_from(KEYS)),
    st.text(max_size=12),
)


@settings(max_examples=400)
@given(st.sampled_from(board_names()), st.data())
def test_any_edit_gives_a_profile_that_reads_back_and_can_be_drawn_or_a_plain_refusal(board, data):
    lines = (BOARDS / f"{board}.toml").read_text().split("\n")
    for at in data.draw(st.lists(st.integers(0, len(lines) - 1), min_size=1, max_size=3)):
        same_key = VALUES.map(f"{lines[at].partition('=')[0]}= ".__add__)
        lines[at] = data.draw(same_key | LINES)
    try:
        profile = make_profile(parse("\n".join(lines), "mine.toml"), "mine.toml")
    except SoupError as refusal:
        assert str(refusal).startswith("mine.toml")
        return
    assert words_in_diagram(profile)
    for again in (parse(profile.describe(), "shown"), json.loads(json.dumps(profile.settings))):
        assert make_profile(again, "again").settings == profile.settings
