"""People's own pantries, on the device."""

import pytest

from pocket_soup.pantry.device_file import pantry_files
from pocket_soup.virtual.image import filesystem, write_files
from workshop.robot.monster import COUNT_MS, Referee, read_recipe
from workshop.robot.screen import art

TOYS = "🦆 Duck\n🚗 Car\n🎲 Die\n🔑 Key\n"


@pytest.fixture
def pantry(tmp_path):
    def make(text):
        (tmp_path / "Toys.txt").write_text(text, encoding="utf-8")
        return pantry_files([tmp_path / "Toys.txt"])

    return make


def reach_round_four(device):
    device.start("Monster", Pantry="Toys")
    referee = Referee(device)
    for number in (1, 2, 3):
        referee.play_round((number, 0))
    referee.get_ready()


def test_emoji_and_a_name_with_accents_are_dealt_together(handheld, pantry):
    files = pantry(TOYS.replace("🔑 Key", "Œuf"))
    device = handheld(files=files)
    reach_round_four(device)
    assert sorted(read_recipe(device.screen, *files.values())) == ["Car", "Die", "Duck"]
    device.expect("Œuf")


def test_four_of_the_longest_names_are_wrapped_and_all_show_beside_the_clock(handheld, pantry):
    device = handheld(files=pantry("".join(f"{'W' * 23}{last}\n" for last in "ABCD")))
    reach_round_four(device)
    device.press("a")
    device.wait(COUNT_MS + 1000)
    assert len(device.screen.find_text("W")) == 4 * 23
    assert all(device.screen.says("W" + last) for last in "ABCD")
    device.expect("1.2")


def test_a_row_with_no_picture_shows_its_name_large(handheld, pantry):
    device = handheld(files=pantry("Clé\nDé\nFée\nNœud\n"))
    device.start("Monster", Pantry="Toys")
    assert any(
        device.tap("a" * (name == "Clé")).find_text(name, 3)
        for name in ("Clé", "Dé", "Fée", "Nœud")
    )


@pytest.mark.parametrize(
    ("changed", "still_known"),
    [
        ("🔑 Key\n🥄 Spoon\n🎲 Die\n🚗 Car\n🦆 Duck\n", {"Duck", "Car", "Die", "Key"}),
        ("🚗 Duck\n🦆 Car\n🎲 Die\n🔑 Key\n", {"Die", "Key"}),
        ("🥄 Spoon\n🧦 Sock\n🎲 Die\n🧢 Cap\n", {"Die"}),
        (None, set()),
    ],
)
def test_a_saved_game_whose_pantry_changed_never_shows_a_wrong_card(
    handheld, pantry, changed, still_known
):
    files = pantry(TOYS)
    device = handheld(files=files)
    reach_round_four(device)
    recipe = read_recipe(device.screen, *files.values())
    device.close()
    if changed:
        write_files(device.image, pantry(changed))
    else:
        with filesystem(device.image) as flash:
            flash.remove(*files)
    device.resume()
    assert device.screen.says("The pantry has") == (len(still_known) < 4)
    device.wait(800)
    device.reach("Ready?", "a")
    assert read_recipe(device.screen, *files.values()) == [
        name for name in recipe if name in still_known
    ]
    assert len(device.screen.find(art.CARD_BACK)) == 4 - len(still_known)


@pytest.mark.parametrize(
    "content",
    [b"", b"[1]\n", b'{"format": 2}\n', b'{"format": 1, "title": "x", "ingredients": [1]}'],
)
def test_a_pantry_that_cannot_be_read_is_passed_over(handheld, content):
    device = handheld(files={"pantries/bad.pantry": content})
    device.enter("Monster")
    device.set_option("Pantry", "Household")
    assert device.tap("right").says("Our own cards")
    assert "bad.pantry" in device.console
