"""Playing in another language: choosing it, changing it in mid-game, and whole games."""

import pytest

from pocket_soup.languages.catalogue import language_codes, read_language
from released.samples import SAMPLES
from soup.ui import art
from workshop.robot.monster import Referee, read_recipe, read_reveal
from workshop.robot.stone import StonePlayer


def test_settings_has_each_language_under_its_own_name_and_saves_the_choice(device):
    names = {"de": "Deutsch", "es": "Español", "fr": "Français", "pl": "Polski", "uk": "Українська"}
    device.enter("Settings")
    device.reach("Language")
    device.expect("English")
    for code in language_codes()[1:]:
        device.tap("right")
        device.expect(names.get(code) or read_language(code).name)
        device.expect(read_language(code).device["Language"][0])
    device.set_option(read_language(code).device["Language"][0], "Polski")
    device.restart()
    device.expect("kamienia")


@pytest.mark.parametrize("from_1_0_0", [False, True])
def test_a_new_language_in_mid_game_keeps_the_recipe_and_what_is_switched_off(handheld, from_1_0_0):
    device = handheld(files=SAMPLES["1"] if from_1_0_0 else None)
    device.enter("Monster")
    if from_1_0_0:
        device.choose("Continue")
    else:
        device.choose("What is in the bags?")
        device.tap("down b")
        device.choose("Start")
        Referee(device).play_round((1, 0))
        Referee(device).get_ready()
    recipe = read_recipe(device.screen)
    assert len(recipe) >= 2

    device.tap("b")
    device.choose("Settings")
    device.set_option("Language", "Українська")
    assert read_recipe(device.tap("b b")) == recipe
    device.expect("Готові?")
    device.restart()
    device.tap("a")
    device.choose("Грати далі")
    assert read_recipe(device.screen) == recipe

    device.restart()
    device.tap("a")
    device.choose("Що в")
    assert device.screen.says("Змія") and device.screen.find(art.ICON_CROSS)
    assert device.tap("right").says("Око") and not device.screen.find(art.ICON_CROSS)


def test_the_self_test_names_the_buttons_in_the_chosen_language(handheld):
    device = handheld(files={"soup/language": b"uk"})
    device.tap("left a up up a")
    device.wait(200)
    device.tap("a up down a b")
    device.wait(15_000)
    assert all(map(device.screen.says, ("Не натиснуто", "Ліворуч", "Праворуч"))), device.screen


def test_the_robot_plays_a_whole_game_of_each_kind_in_polish(handheld):
    device = handheld(seed=1, files={"soup/language": b"pl"})
    device.choose("kamienia")
    device.choose("Zaczynamy")
    player = StonePlayer(device)
    assert player.play() == "won"
    device.expect(f"Tylko {player.turns} ruch")

    device.tap("b right")
    device.choose("potwora")
    device.choose("Zaczynamy")
    reveal = Referee(device).play([(1, 0), (1, 2), (3, 1), (4, 2)])
    assert read_reveal(reveal, 2) == [(9, True), (5, False)]

    device.tap("b right")
    device.choose("Rekordy")
    assert device.screen.says("1 zupa") and device.tap("a").says("1 zupa")
