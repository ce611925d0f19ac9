"""Every profile plays both games, and both pixel drivers send the same bytes."""

import pytest

from pocket_soup.paths import BOARDS
from pocket_soup.profile.reading import board_names
from workshop.robot.monster import Referee, read_reveal
from workshop.robot.stone import StonePlayer


def devkit_with(tmp_path, name="devkit", **changes):
    lines = (BOARDS / f"{name}.toml").read_text().splitlines()
    keys = [line.partition(" =")[0] for line in lines]
    lines = [
        f"{key} = {changes[key]!r}" if key in changes else line
        for key, line in zip(keys, lines, strict=True)
    ]
    path = tmp_path / f"{name}.toml"
    path.write_text("\n".join(lines))
    return str(path)


@pytest.mark.parametrize("board", board_names())
def test_both_games_run_to_their_end_with_contacts_that_bounce_for_20_ms(handheld, board):
    device = handheld(board, seed=1, bounce_ms=20)
    device.start("Stone")
    assert StonePlayer(device).play() == "won"
    device.go_home()
    device.start("Monster")
    reveal = Referee(device).play([(1, 0), (2, 1), (2, 3), (4, 4)])
    assert read_reveal(reveal, 2) == [(9, True), (8, False)]
    assert device.console == ""


@pytest.mark.parametrize(("order", "count"), [("GRB", 12), ("RGB", 1), ("GRBW", 32)])
def test_adafruits_library_puts_the_same_bytes_on_the_wire(handheld, tmp_path, order, count):
    wires = []
    for name in ("devkit", "devkit-adafruit"):
        device = handheld(
            devkit_with(tmp_path, name, order=order, count=count), seed=1, boot_ms=1000
        )
        red, green, blue = device.state.leds[-1]
        assert (red > green > blue, len(device.state.leds)) == (True, count), "home is orange"
        device.start("Stone")
        sent = [device.state.pixel_wire for _ in StonePlayer(device).moves()]
        device.go_home()
        device.enter("Settings")
        device.choose("Self-test")
        device.tap("a up down left right a b a")  # On to white, which RGBW must not reinterpret.
        wires.append([*sent, device.state.pixel_wire])
    assert wires[0] == wires[1]
    assert len(set(wires[0])) > 15


def test_pixels_start_dark_and_never_pass_the_cap(handheld, tmp_path):
    device = handheld(devkit_with(tmp_path, count=32, current_cap_ma=120), boot_ms=0)
    while not device.state.pixel_writes:
        device.wait(1)
    assert not any(device.state.pixel_wire)
    device.wait(600)
    device.enter("Settings")
    device.set_option("Lights", "Highest")
    device.tap("b")
    for _ in range(4):
        assert 32 < 32 + sum(device.press("right").pixel_wire) * 20 / 255 <= 120


def test_a_board_with_no_piezo_plays_in_silence(handheld, tmp_path):
    path = tmp_path / "quiet.toml"
    path.write_text((BOARDS / "devkit.toml").read_text().partition("[piezo]")[0])
    device = handheld(str(path))
    device.hold("a")
    assert {device.wait(5).tone for _ in range(40)} == {0}
    device.expect("Start")


@pytest.mark.parametrize(
    ("board", "program", "complaint"),
    [
        ("devkit", "machine.Pin(24)", "ValueError"),
        ("esp32-c3", "machine.Pin(18)", "ValueError"),
        ("devkit", "machine.Pin(34, machine.Pin.OUT)", "ValueError"),
        ("devkit", "machine.PWM(machine.Pin(23)).freq(0)", "ValueError"),
        ("devkit", "machine.PWM(machine.Pin(23), freq=440.5)", "TypeError"),
        ("devkit", "machine.ADC(machine.Pin(21))", "ValueError"),
        ("devkit", "machine.RTC().memory(bytes(2049))", "ValueError"),
        ("devkit", "esp32.wake_on_ext0(machine.Pin(18), 0)", "ValueError"),
        ("devkit", "esp32.wake_on_gpio((machine.Pin(27),), 0); machine.deepsleep()", "ValueError"),
        ("esp32-c3", "esp32.wake_on_ext0", "AttributeError"),
        ("esp32-c3", "machine.I2C(1, scl=machine.Pin(7), sda=machine.Pin(6))", "ValueError"),
        (
            "heltec-v3",
            "machine.I2C(0, scl=machine.Pin(18), sda=machine.Pin(17)).writeto(60, b'0')",
            "ENODEV",
        ),
    ],
)
def test_the_virtual_board_refuses_what_the_chip_refuses(handheld, board, program, complaint):
    main = f"import esp32, machine, time\ntime.sleep_ms(200)\n{program}"
    device = handheld(board, files={"main.py": main.encode()}, may_crash=True)
    assert (device.state.power, complaint in device.console) == ("stopped", True)


def test_virtual_sleeps_end_on_ticks_and_ticks_wrap(handheld):
    main = b"""
import asyncio, time
async def main():
    for asked in (1, 16, 33, 30_000):
        began = time.ticks_ms()
        await asyncio.sleep_ms(asked)
        print(time.ticks_diff(time.ticks_ms(), began), time.ticks_ms() < began)
asyncio.run(main())
"""
    device = handheld(files={"main.py": main}, boot_ms=31_000)
    assert device.console.splitlines()[1:] == ["20 False", "40 False", "30000 True"]


def test_a_virtual_s3_wakes_at_once_if_its_pull_up_is_not_held(handheld):
    main = b"""
import esp32, machine
print(machine.reset_cause())
if machine.reset_cause() == machine.PWRON_RESET:
    esp32.wake_on_ext0(machine.Pin(2, machine.Pin.IN, machine.Pin.PULL_UP), 0)
    machine.deepsleep()
"""
    assert handheld("heltec-v3", files={"main.py": main}).console.split() == ["1", "4"]
