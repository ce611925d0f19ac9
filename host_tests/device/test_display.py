"""The panels: our models against somebody else's driver, and our driver against their faults."""

import random
from itertools import groupby

import pytest
from luma.core.interface.serial import i2c
from luma.oled.device import sh1106, ssd1306
from PIL import Image

from emulator.panel import Sh1106, Ssd1306
from pocket_soup.paths import BOARDS
from pocket_soup.virtual.drive import frame_image
from workshop.robot.stone import StonePlayer

NOISE = Image.frombytes("1", (128, 64), random.Random(0).randbytes(1024))


def draw_with_luma(driver, panel):
    class Bus:
        def write_i2c_block_data(self, address, control, data):
            panel.receive(bytes([control, *data]))

    display = driver(i2c(bus=Bus()))
    display.persist = True
    display.display(NOISE)
    return frame_image(panel.glass())


@pytest.mark.parametrize(("driver", "panel"), [(ssd1306, Ssd1306), (sh1106, Sh1106)])
def test_lumas_driver_draws_the_expected_picture(driver, panel):
    assert draw_with_luma(driver, panel()).tobytes() == NOISE.tobytes()
    assert draw_with_luma(driver, panel(upside_down=True)).tobytes() == NOISE.rotate(180).tobytes()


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


def test_an_sh1106_set_up_as_an_ssd1306_shows_it_on_the_border(handheld):
    def border(device):
        device.enter("Settings")
        device.choose("Self-test")
        return [all(device.screen.lit(x, y) for y in range(64)) for x in (0, 127)]

    assert border(handheld("devkit-sh1106")) == [True, True]
    assert border(handheld("devkit", wired_as="devkit-sh1106")) == [False, False]


@pytest.mark.parametrize("board", ["devkit", "devkit-sh1106"])
def test_a_panel_mounted_upside_down_is_upright_with_rotation_180(handheld, tmp_path, board):
    turned = tmp_path / "turned.toml"
    turned.write_text(
        (BOARDS / f"{board}.toml").read_text().replace("rotation = 0", "rotation = 180")
    )
    upright = frame_image(handheld(board).wait(6000).frame)
    assert frame_image(handheld(str(turned)).wait(6000).frame) == upright
    assert frame_image(handheld(board, wired_as=str(turned)).wait(6000).frame) == upright.rotate(
        180
    )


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


def test_one_that_has_no_status_is_started_again_with_the_next_new_screen(handheld):
    device = handheld(display_has_status=False)
    device.tap("a a")
    device.wait(6000)
    device.change(display="unpowered")
    device.change(display="ok")
    assert not any(device.wait(500).frame)
    assert device.tap("b").says("Continue")


def test_an_sh1106s_memory_is_never_taken_for_its_status(handheld):
    def game_bytes(board):
        device = handheld(board)
        before = device.wait(6000).i2c_bytes
        device.start("Stone", Pot="Little")
        StonePlayer(device, "Little").play()
        return device.state.i2c_bytes - before

    assert game_bytes("devkit-sh1106") < game_bytes("devkit") + 1000, "no needless fresh start"


def test_the_blink_code_goes_on_while_the_builder_checks_the_wires(handheld):
    device = handheld(display="unpowered", boot_ms=60_000)
    assert {any(device.wait(100).leds[0]) for _ in range(30)} == {True, False}
