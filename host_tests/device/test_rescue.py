"""Whichever installed file is damaged, the device asks to be flashed again."""

import random

import pytest
from PIL import Image

from altered import source_of
from pocket_soup.build import PROFILE_FILE, device_files
from pocket_soup.profile.reading import board_names, load_profile
from pocket_soup.virtual.device import VirtualDevice
from pocket_soup.virtual.image import write_files
from workshop.robot.hands import DOORS

ASKING = "Pocket Soup cannot start. Flash it again."
ALONE_IN_ITS_FOLDER = "soup/ui/art.bin"  # Left out, it takes the folder with it.
INSTALLED = sorted(set(device_files(load_profile())) - {"main.py"})


@pytest.fixture
def damaged(tmp_path, micropython):
    def boot(name, share, board="devkit"):
        """Return the glass, the pixels' colours and the console, when this share of it is left."""
        profile = load_profile(board)
        files = device_files(profile)
        content = files.pop(name)
        if share is not None:
            files[name] = content[: int(len(content) * share)]
        image = tmp_path / "flash.img"
        image.unlink(missing_ok=True)
        write_files(image, files)
        with VirtualDevice(profile, image) as device:
            states = [device.wait(1500), device.wait(500)]
            colours = {tuple(led) for state in states for led in state.leds}
            return device.glass(), colours, device.console

    return boot


@pytest.mark.parametrize("name", INSTALLED)
def test_missing_empty_or_halved_it_shows_one_picture_blinks_red_and_says_so(damaged, name):
    picture = damaged("soup/modules.bin", None)[0]
    assert picture.getbbox()
    for share in (None, 0, 0.5):
        glass, colours, console = damaged(name, share)
        assert (glass, colours) == (picture, {(24, 0, 0), (0, 0, 0)}), console
        assert ASKING in console and "is running" not in console
        assert name in console or name in (PROFILE_FILE, ALONE_IN_ITS_FOLDER)


@pytest.mark.parametrize("board", board_names())
def test_every_board_shows_the_same_picture_with_its_profile_or_its_code_halved(damaged, board):
    picture = damaged("soup/modules.bin", None)[0]
    if load_profile(board).has_colour:
        doubled = Image.new("RGB", (320, 240))
        doubled.paste(picture.resize((256, 128), Image.Resampling.NEAREST), (32, 56))
        picture = doubled
    for name in (PROFILE_FILE, "soup/modules.bin"):
        glass, _, console = damaged(name, 0.5, board)
        assert (glass, ASKING in console) == (picture, True), console


@pytest.mark.parametrize("name", ["soup/ui/colour/art.bin", "soup/ui/colour/font.bin"])
def test_a_colour_board_asks_too_if_its_own_art_is_halved(damaged, name):
    glass, _, console = damaged(name, 0.5, "cyd")
    assert glass.getbbox() and ASKING in console and name in console


@pytest.mark.parametrize(("name", "tries"), [("soup/modules.bin", 24), ("soup/__init__.mpy", 4)])
def test_a_flipped_bit_in_code_is_never_run(damaged, handheld, name, tries):
    picture, whole = damaged("soup/modules.bin", None)[0], device_files(load_profile())[name]
    chance, asked = random.Random(1), 0
    for at in [0, 5, *chance.sample(range(len(whole)), tries - 2)]:
        flipped = bytearray(whole)
        flipped[at] ^= 1 << chance.randrange(8)
        device = handheld(files={name: bytes(flipped)}, may_crash=True)
        for door in DOORS:
            if ASKING not in device.console:
                device.expect(door)
                device.press("a")
                device.wait(1500)
                device.tap("b right")
        if ASKING in device.console:
            asked += 1
            device.wait(1000)
            assert device.glass() == picture, device.console
        else:  # The bit was in code that this board never reads.
            assert "Traceback" not in device.console
        device.close()
    assert asked > tries / 2


def test_a_traceback_gives_true_lines(handheld):
    main = b"from soup.logic.record import check\ncheck(False, 'spilt')"
    lines = source_of("soup/logic/record.py").splitlines()
    number = lines.index("        raise DamagedError(fault)") + 1
    console = handheld(files={"main.py": main}, may_crash=True).console
    assert f'File "soup.logic.record", line {number}, in check' in console
