"""Nothing is harmed by default: the charger, the loudness, and a battery that is left alone."""

import json

import pytest

from pocket_soup.build import PROFILE_FILE
from pocket_soup.profile.reading import load_profile, make_profile

BOARD = "m5stack-basic"
MINUTE_MS = 60_000
AS_1_1_0_STORED_IT = load_profile(BOARD).settings | {"piezo": {"pin": 25, "built_in": True}}
HANGS = b"import time\nwhile True: time.sleep(1)"


def in_a_game(handheld, **conditions):
    device = handheld(BOARD, boot_ms=1500, **conditions)
    for button in ("a", "a", "right"):
        device.press(button)
        device.wait(1500)
    return device, device.wait(7000).frame


def test_the_charger_starts_at_its_default_and_is_turned_down_before_all_else(handheld):
    device = handheld(BOARD, boot_ms=0)
    assert device.state.charge_ma == 2250
    while device.wait(1).charge_ma != 150:
        assert device.state.ms < 100 and not device.state.spi_bytes
    assert device.cut().charge_ma == 2250
    assert device.wait(100).charge_ma == 150


@pytest.mark.parametrize(
    "damage",
    [
        {},
        {"soup/modules.bin": b""},
        {"soup/installed.json": b"{"},
        {PROFILE_FILE: b"{"},
    ],
    ids=str,
)
def test_it_is_turned_down_again_whenever_the_chip_forgets_in_the_rescue_too(handheld, damage):
    device = handheld(BOARD, files=damage, may_crash=bool(damage))
    assert device.state.charge_ma == 150
    assert ("cannot start" in device.console) == bool(damage)
    assert device.change(power_chip_answers=False).charge_ma == 2250
    device.change(power_chip_answers=True)
    assert device.wait(1100).charge_ma == 150


def test_it_is_turned_down_even_if_the_firmware_hangs_as_it_is_imported(handheld):
    device = handheld(BOARD, files={"soup/__init__.py": HANGS})
    assert (device.state.charge_ma, device.state.spi_bytes) == (150, 0)


def loudest_duty(device):
    device.wait(1000)
    device.hold("right")
    duties = [device.wait(5).duty for _ in range(60)]
    assert duties[-1] == 0
    return max(duties)


def test_a_piezo_is_loud_and_a_speaker_gentle_unless_the_profile_says(handheld, devkit_with):
    boards = ("devkit", BOARD, "m5stack-fire", devkit_with(BOARD, piezo={"duty": 0.05}))
    assert [loudest_duty(handheld(board)) for board in boards] == [0.5, 0.004, 0.004, 0.05]


def test_an_m5stack_that_1_1_0_installed_is_gentle(handheld):
    stored = json.dumps(make_profile(AS_1_1_0_STORED_IT, "1.1.0").settings).encode()
    assert loudest_duty(handheld(BOARD, files={PROFILE_FILE: stored})) == 0.004


def test_drive_tells_of_the_charger_and_the_duty(cli, micropython):
    for board, charge_ma in (("devkit", None), (BOARD, 150)):
        reply = json.loads(cli("drive", "--board", board, stdin="wait 1500").stdout)
        assert (reply["charge_ma"], reply["duty"]) == (charge_ma, 0)


def test_after_half_an_hour_asleep_it_switches_off_unseen_with_the_game_saved(handheld):
    device, game = in_a_game(handheld)
    asleep = device.wait(32 * MINUTE_MS)
    assert (asleep.power, asleep.switched_off) == ("asleep", False)
    off = device.wait(3 * MINUTE_MS)
    assert (off.switched_off, off.spi_bytes) == (True, asleep.spi_bytes)
    assert device.press("a").power == "asleep"
    device.restart()
    for _ in range(2):
        device.wait(1500)
        device.press("a")
    assert device.wait(8000).frame == game


@pytest.mark.parametrize("condition", ["on_usb", "flash_fails"])
def test_on_usb_or_with_a_game_that_could_not_be_saved_a_still_wakes_it(handheld, condition):
    device, _ = in_a_game(handheld, **{condition: True})
    asleep = device.wait(35 * MINUTE_MS)
    assert (asleep.switched_off, asleep.charge_ma, asleep.floating) == (False, 150, ())
    device.press("a")
    assert device.wait(1500).contrast


def test_a_power_chip_that_does_not_answer_switches_off_soon(handheld):
    device = handheld(BOARD, power_chip_answers=False)
    assert device.wait(4 * MINUTE_MS).switched_off


def test_a_heltec_of_either_revision_stops_before_its_cell_is_drained(handheld, devkit_with):
    revision_3_2 = devkit_with("heltec-v3", battery={"enable_on": "high"})
    for wired_as in ("heltec-v3", revision_3_2):
        device = handheld("heltec-v3", wired_as=wired_as, battery_mv=3300, boot_ms=15_000)
        assert device.state.power == "asleep"
