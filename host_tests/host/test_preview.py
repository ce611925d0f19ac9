"""`check --preview`: every card beside its source, as the device shows it."""

import pytest
from PIL import Image, ImageDraw

from pocket_soup.pantry.cards.colour import unpack_card
from pocket_soup.pantry.cards.preview import _large_card, _small_card
from pocket_soup.pantry.reading import pantry_files, read_pantry
from pocket_soup.virtual.glass import frame_image
from workshop.robot.monster import COUNT_MS, Referee

TOYS = "Ball, ball.png\n🦆 Rubber duck\nTannen-Zapfen\nGroßmutters Fingerhüte\n"


@pytest.fixture
def toys(tmp_path):
    ball = Image.new("RGB", (90, 90), "white")
    ImageDraw.Draw(ball).circle((45, 45), 30, "red")
    ball.save(tmp_path / "ball.png")
    (tmp_path / "Toys.txt").write_text(TOYS, encoding="utf-8")
    return tmp_path / "Toys.txt"


def shows(picture, part):
    """Say whether a picture holds a part, pixel for pixel."""
    whole, wanted = picture.convert("L").tobytes(), part.convert("L").tobytes()
    rows = [wanted[at : at + part.width] for at in range(0, len(wanted), part.width)]
    return any(
        all(whole.startswith(row, start + y * picture.width) for y, row in enumerate(rows))
        for start in range(len(whole))
    )


def test_the_preview_has_one_bit_and_colour_of_everything_beside_its_source(cli, toys, tmp_path):
    assert cli("check", toys, "--preview", "cards.png").returncode == 0
    with Image.open(tmp_path / "cards.png") as sheet:
        assert sheet.getpixel((76, 100)) == (255, 0, 0)
        halved = sheet.resize((sheet.width // 2, sheet.height // 2), Image.Resampling.NEAREST)
        in_colour = sheet.copy()
    for each in read_pantry(toys).things:
        assert not each.card or shows(in_colour, unpack_card(each.card.colour)[-1]), each.name
        assert shows(halved, _large_card(each)), each.name
        assert shows(halved, _small_card(each)), each.name


def test_the_device_shows_the_very_cards_of_the_preview(handheld, toys):
    device = handheld(files=pantry_files([toys]))
    device.start("Monster", Pantry="Toys")
    screens = set()
    press = device.press

    def press_and_look(button):
        state = press(button)
        screens.add(state.frame)
        return state

    device.press = press_and_look
    screens.add(device.state.frame)
    referee = Referee(device)
    for number in (1, 2, 3):
        referee.play_round((number, 0))
    referee.get_ready()
    device.tap("a")
    device.wait(COUNT_MS + 1000)
    for each in read_pantry(toys).things:
        above_the_prompts = _large_card(each).crop((0, 0, 128, 52)).tobytes()
        assert above_the_prompts in {frame_image(frame).tobytes()[: 16 * 52] for frame in screens}
        if each.card:  # A recipe wraps a bare name to suit the cards beside it.
            assert shows(frame_image(device.state.frame), _small_card(each)), each.name


@pytest.mark.parametrize(
    ("target", "cause"),
    [("ball.png", "one of the pantry's pictures"), ("Toys.txt", "End its name in .png")],
)
def test_the_preview_never_overwrites_the_pantry(cli, toys, tmp_path, target, cause):
    before = (tmp_path / target).read_bytes()
    result = cli("check", toys, "--preview", target)
    assert result.returncode != 0
    assert cause in result.stderr
    assert (tmp_path / target).read_bytes() == before
