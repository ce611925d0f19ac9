"""The panels: our models against somebody else's driver, and our driver against their faults."""

import random
from functools import partial
from itertools import groupby, pairwise

import pytest
from luma.core.interface.serial import i2c
from luma.oled.device import sh1106, sh1107, ssd1306, ssd1309, ssd1315
from PIL import Image, ImageChops

from emulator.oled import CONTROLLERS, Sh1106, Ssd1306
from pocket_soup.virtual.glass import frame_image
from workshop.robot.stone import StonePlayer

NOISE = Image.frombytes("1", (128, 64), random.Random(0).randbytes(1024))
LUMAS = {"ssd1306": ssd1306, "ssd1309": ssd1309, "ssd1315": ssd1315, "sh1106": sh1106}
LUMAS["sh1107"] = partial(sh1107, rotate=1)  # As Adafruit's own examples turn the wing.
REST_MS = 6000


def middle(picture):
    return picture.crop((8, 8, 120, 56))


def draw_with_luma(driver, panel):
    class Bus:
        def write_i2c_block_data(self, address, control, data):
            panel.receive(bytes([control, *data]))

    display = driver(i2c(bus=Bus()))
    display.persist = True
    display.display(NOISE)
    return frame_image(panel.glass())


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_lumas_driver_draws_the_expected_picture(controller):
    driver, panel = LUMAS[controller], CONTROLLERS[controller]
    assert draw_with_luma(driver, panel()).tobytes() == NOISE.tobytes()
    assert draw_with_luma(driver, panel(True)).tobytes() == NOISE.rotate(180).tobytes()


def test_lumas_ssd1306_driver_on_an_sh1106_leaves_one_live_strip_and_noise():
    panel = Sh1106()
    noise = bytes(panel.ram)
    assert draw_with_luma(ssd1306, panel).tobytes() != NOISE.tobytes()
    pages = [slice(132 * page, 132 * page + 132) for page in range(8)]
    assert [panel.ram[page] != noise[page] for page in pages].count(True) == 1


def test_a_panel_powers_up_as_noise_and_dark_and_only_an_ssd1306_needs_its_pump():
    for panel, lit in ((Ssd1306(), False), (Sh1106(), True)):
        assert not any(panel.glass())
        panel.receive(b"\x00\xaf")
        assert (len(set(panel.glass())) > 200) == lit


def test_a_commands_argument_may_come_in_a_later_transfer():
    panel = Ssd1306()
    panel.receive(b"\x80\x81")
    panel.receive(b"\x80\xaf")
    assert (panel.contrast, panel.on) == (0xAF, False)


def test_the_glass_never_shows_noise_at_power_on(handheld):
    device = handheld(boot_ms=0)
    while not any(device.state.frame):
        device.wait(1)
    assert device.screen.says("Stone")


@pytest.fixture
def home(handheld):
    """Return the picture of home, at rest, from a profile on a board that is wired as another."""
    return lambda board="devkit", wired_as=None: frame_image(
        handheld(board, wired_as=wired_as, boot_ms=REST_MS).state.frame
    )


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_every_controller_shows_the_same_picture_either_way_up(home, devkit_with, controller):
    upright = devkit_with(display={"controller": controller})
    turned = devkit_with(display={"controller": controller, "rotation": 180})
    assert home(upright) == home(turned) == home()
    assert home(upright, wired_as=turned) == home().rotate(180)


@pytest.mark.parametrize(
    ("controller", "key", "value", "shift"),
    [
        ("ssd1306", "row_offset", 5, (0, 5)),
        ("ssd1309", "column_offset", 2, (-2, 0)),
        ("sh1106", "column_offset", 0, (2, 0)),
        ("sh1107", "row_offset", 100, (0, 4)),
    ],
)
def test_an_offset_cures_a_shifted_module(home, devkit_with, controller, key, value, shift):
    usual = devkit_with(display={"controller": controller})
    shifted = devkit_with(display={"controller": controller, key: value})
    assert home(shifted) == home()
    assert middle(home(usual, wired_as=shifted)) == middle(ImageChops.offset(home(), *shift))


@pytest.mark.parametrize(
    ("profile", "panel", "shift"), [("devkit", "devkit-sh1106", -2), ("devkit-sh1106", "devkit", 2)]
)
def test_an_ssd1306_and_an_sh1106_taken_for_each_other_are_two_pixels_out(
    home, profile, panel, shift
):
    assert middle(home(profile, wired_as=panel)) == middle(ImageChops.offset(home(), shift, 0))


def test_a_given_address_is_the_only_one_tried(handheld, devkit_with):
    profile = devkit_with(display={"address": 0x3D})
    assert any(handheld(profile, other_i2c_address=0x3C).state.frame)
    assert "No display answers at 0x3D. " in handheld(profile, wired_as="devkit").console


@pytest.mark.parametrize("address", [0x3C, 0x3D])
def test_swapped_wires_play_and_say_so_once(handheld, devkit_with, home, address):
    swapped = devkit_with(display={"sda": 22, "scl": 21})
    device = handheld(swapped, wired_as="devkit", display_address=address)
    device.change(display="loose")
    device.tap("right")
    device.change(display="ok")
    device.tap("left")
    assert frame_image(device.wait(REST_MS).frame) == home()
    said = "SDA and SCL are swapped: it answers with SDA on GPIO21 and SCL on GPIO22."
    assert said in device.console.splitlines()[0]
    assert device.console.count("swapped") == 1


@pytest.mark.parametrize(
    ("board", "before_ms", "between_ms", "waits_ms"),
    [
        ("devkit", 450, 0, 0),
        ("devkit", 0, 0, 100),
        ("heltec-v3", 450, 0, 100),
        ("heltec-v3", 450, 200, 0),
    ],
)
def test_a_panel_is_waited_for_only_while_its_supply_settles(
    handheld, board, before_ms, between_ms, waits_ms
):
    main = f"""
import asyncio, json, time
from soup.hw.display.task import open_panel
time.sleep_ms({before_ms})
panel = open_panel(json.load(open("soup/board.json"))["display"])
time.sleep_ms({between_ms})
began = time.ticks_ms()
asyncio.run(panel.power_up())
asyncio.run(panel.start())
print(time.ticks_diff(time.ticks_ms(), began))
"""
    device = handheld(board, files={"main.py": main.encode()}, boot_ms=1000)
    assert waits_ms <= int(device.console) <= waits_ms + 12


@pytest.mark.parametrize(
    "conditions",
    [{"display_address": 0x3D}, {"other_i2c_address": 0x18}, {"display_has_status": False}],
)
def test_the_display_is_found_and_stays_frugal(handheld, conditions):
    device = handheld(**conditions)
    device.tap("a a")
    before = device.wait(6000)
    assert device.press("right").i2c_bytes - before.i2c_bytes < 130
    assert StonePlayer(device).table.cursor == 1
    assert device.console == ""


@pytest.mark.parametrize("fault", ["unpowered", "stuck"])
def test_a_missing_display_blinks_a_code_prints_one_hint_and_is_waited_for(handheld, fault):
    device = handheld(display=fault)
    lit = [any(device.wait(100).leds[0]) for _ in range(100)]
    assert 6 <= [on for on, _ in groupby(lit)].count(True) <= 10
    assert device.console.count("SDA is on GPIO21 and SCL on GPIO22") == 1
    device.change(display="ok")
    device.wait(1500)
    device.expect("Stone")
    assert device.state.leds == device.wait(2000).leds


@pytest.mark.parametrize("fault", ["loose", "unpowered", "stuck"])
def test_the_game_goes_on_through_a_loose_wire_and_is_redrawn_whole(handheld, fault):
    sound, shaken = handheld(), handheld()
    for device in (sound, shaken):
        device.tap("a a")
        device.wait(200)
        device.change(display=fault if device is shaken else "ok")
        device.tap("right down a right")
        device.change(display="ok")
        device.wait(6000)
    assert shaken.state.frame == sound.state.frame


def test_a_panel_that_lost_power_while_still_is_started_again_at_the_next_press(device):
    device.wait(6000)
    device.change(display="unpowered")
    device.change(display="ok")
    assert not any(device.wait(500).frame)
    assert device.tap("right").says("Monster")


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106", "sh1107"])
def test_one_with_no_status_never_blinks_and_is_back_within_a_few_presses(
    handheld, devkit_with, controller
):
    board = devkit_with(display={"controller": controller})
    sound, shaken = (handheld(board, display_has_status=False) for _ in range(2))
    for device in (sound, shaken):
        device.start("Stone")
        device.wait(REST_MS)
    shaken.change(display="unpowered")
    shaken.change(display="ok")
    assert not any(shaken.wait(200).frame)
    for _ in range(8):
        shaken.press("right")
        sound.hold("right")
        assert all(any(sound.wait(20).frame) for _ in range(4))
        sound.release("right")
        sound.wait(120)
    assert any(shaken.state.frame)
    assert shaken.wait(REST_MS).frame == sound.wait(REST_MS).frame


@pytest.mark.parametrize("controller", ["sh1106", "sh1107"])
def test_a_panels_memory_is_never_taken_for_its_status(handheld, devkit_with, controller):
    device = handheld(devkit_with(display={"controller": controller}))
    device.start("Stone")
    sent = [device.wait(REST_MS).i2c_bytes]
    sent += [device.press(arrow).i2c_bytes for arrow in ("right", "down") * 10]
    assert max(after - before for before, after in pairwise(sent)) < 300, "no fresh start"


def test_with_no_pixels_a_missing_display_is_beeped_until_nobody_is_there(handheld, devkit_with):
    def beeps(device):
        sounding = [bool(device.wait(50).tone) for _ in range(96)]
        return [on for on, _ in groupby(sounding)].count(True)

    device = handheld(devkit_with(pixels=None), display="unpowered", boot_ms=1500)
    assert (beeps(device), device.state.leds) == (4, [])
    assert device.console.count("No display answers") == 1
    device.wait(60_000)
    assert beeps(device) == 0
    assert beeps(handheld(devkit_with(pixels=None))) == 0
    assert beeps(handheld(display="unpowered")) == 0


def test_the_blink_code_goes_on_while_the_builder_checks_the_wires(handheld):
    device = handheld(display="unpowered", boot_ms=60_000)
    assert {any(device.wait(100).leds[0]) for _ in range(30)} == {True, False}
