"""People's own pantries, on the device."""

import json
from collections import Counter
from pathlib import Path

import pytest

from pocket_soup.pantry.file_format import decode
from pocket_soup.pantry.reading import pantry_files
from pocket_soup.pantry.replacing import inheriting
from pocket_soup.virtual.image import filesystem, write_files
from released.samples import SAMPLES
from soup.logic.monster import MonsterSoup
from soup.logic.record import fingerprint
from soup.logic.stone import FIRE_OUT, STONE
from soup.ui import art
from workshop.art.stored import built_in_pantry, built_in_picture, pantry_pictures
from workshop.robot.monster import COUNT_MS, Referee, read_recipe
from workshop.robot.stone import StonePlayer, corner

TOYS = "🦆 Duck\n🚗 Car\n🎲 Die\n🔑 Key\n"
MANY = "".join(
    f"{emoji} Toy {name}\n"
    for emoji, name in zip("🦆🚗🎲🔑🐘🚀⚽🎈🦋🐢🎸🌳🐌🚲", "abcdefghijklmn", strict=True)
)
# Two vegetables that the game has too, and a thing without a picture.
AWKWARD = "🥕 Carrot\n🍅 Tomato\n🦆 Duck\nConker\n"


@pytest.fixture
def pantry(tmp_path):
    def make(text, title="Toys"):
        (tmp_path / f"{title}.txt").write_text(text, encoding="utf-8")
        return pantry_files([tmp_path / f"{title}.txt"])

    return make


def replace(device, old, new):
    device.close()
    with filesystem(device.image) as flash:
        for path in old:
            flash.remove(path)
    write_files(device.image, new or {})


def small_pictures(files):
    return [small for small, _ in pantry_pictures(*files.values()).values() if small]


def watchful_player(device, pot, *pantries):
    """Return a player who knows the vegetables and these pantries, and alike pictures as one."""
    known = [built_in_picture(face) for face in art.SOUP_CARDS]
    known += [small for files in pantries for small in small_pictures(files)]
    player = StonePlayer(device, pot)
    player.faces = list(dict.fromkeys(known))
    return player


def soup_seen(player):
    return {at: card for at, card in player.memory.seen.items() if card not in (FIRE_OUT, STONE)}


def offered(device):
    device.restart()
    device.enter("Monster")
    device.reach("Pantry")
    return device.screen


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
    device.tap("a")
    device.wait(COUNT_MS + 1000)
    assert len(device.screen.find_text("W")) == 4 * 23
    assert all(device.screen.says("W" + last) for last in "ABCD")
    assert device.screen.clock() == "1.2"


def test_a_row_with_no_picture_shows_its_name_large(handheld, pantry):
    device = handheld(files=pantry("Clé\nDé\nFée\nNœud\n"))
    device.start("Monster", Pantry="Toys")
    card = Referee(device).turn_card()
    assert any(card.find_text(name, 3) for name in ("Clé", "Dé", "Fée", "Nœud"))


@pytest.mark.parametrize(
    ("changed", "still_known"),
    [
        ("🔑 Key\n🥄 Spoon\n🎲 Die\n🚗 Car\n🦆 Duck\n", {"Duck", "Car", "Die", "Key"}),
        ("🐘 Duck\n🚀 Car\n🎲 Die\n🔑 Key\n", {"Duck", "Car", "Die", "Key"}),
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
    new = changed and pantry(changed)
    replace(device, files, new)
    device.resume()
    assert device.screen.says("The pantry has") == (len(still_known) < 4)
    device.wait(800)
    device.reach("Ready?", "a")
    assert read_recipe(device.screen, *(new or files).values()) == [
        name for name in recipe if name in still_known
    ]
    assert len(device.screen.find(art.CARD_BACK)) == 4 - len(still_known)


@pytest.mark.parametrize(
    "content",
    [b"", b"[1]\n", b'{"format": 3}\n', b'{"format": 1, "title": "x", "ingredients": [1]}'],
)
def test_a_pantry_that_cannot_be_read_is_passed_over(handheld, content):
    device = handheld(files={"pantries/bad.pantry": content})
    device.enter("Monster")
    device.set_option("Pantry", "Household")
    assert device.tap("right").says("Our own cards")
    assert "bad.pantry" in device.console


def test_a_pantry_just_installed_is_the_one_that_monster_soup_offers_first_once(handheld, pantry):
    device = handheld(files=pantry(TOYS, "Zoo"))
    assert offered(device).says("Zoo")
    assert offered(device).says("Zoo")
    replace(device, {}, pantry(TOYS, "Attic"))
    assert offered(device).says("Attic")
    device.set_option("Pantry", "Household")
    assert offered(device).says("Household")
    replace(device, {}, pantry(MANY, "Zoo"))
    assert offered(device).says("Zoo")


def test_stone_soup_deals_a_new_pantry_with_pictures_first_and_its_start_row_says_so(
    handheld, pantry
):
    files = pantry(TOYS, "Drawings")
    device = handheld(seed=1, files=files | pantry("Clé\nDé\nFée\nNœud\n", "Words"))
    assert device.tap("a").says("Start")
    assert device.screen.says("Drawings")
    assert device.screen.find(small_pictures(files)[0])
    device.tap("a")
    player, named = watchful_player(device, "Big", files), set()
    for _ in player.moves():
        named |= {name for name in ("Duck", "Car", "Die", "Key") if device.screen.says(name)}
    assert len(named) == 4
    device.go_home()
    device.enter("Stone")
    device.set_option("Pantry", "Vegetables")
    device.restart()
    assert not device.tap("a").says("Drawings"), "it is offered only once"


@pytest.mark.parametrize(
    ("pictures", "grid"), [(3, None), (4, "Little"), (5, (5, 4)), (11, (6, 5)), (14, "Big")]
)
def test_four_pictures_or_more_fill_a_pot_of_their_own(handheld, pantry, pictures, grid):
    files = pantry("".join(MANY.splitlines(keepends=True)[:pictures]) + "Conker\n")
    device = handheld(seed=1, files=files)
    device.enter("Stone")
    device.reach("Pot")
    assert device.tap("left").says("Only our pictures") == bool(grid)
    if grid:
        device.tap("a a")
        device.resume()
        player = watchful_player(device, grid, files)
        player.play()
        cooked = {player.faces[card] for card in soup_seen(player).values()}
        assert cooked <= set(small_pictures(files))
        assert len(cooked) == min(pictures, 12)


@pytest.mark.parametrize("door", ["Stone", "Monster"])
def test_an_upgraded_set_up_keeps_its_pantry_unless_the_upgrade_brings_one(handheld, pantry, door):
    released = saves_and_pantries("1")
    for files, title in (
        ({}, "Vegetables" if door == "Stone" else "Monster’s"),
        (pantry(TOYS, "Attic"), "Attic"),
    ):
        device = handheld(files=released | files)
        device.enter(door)
        device.reach("Pantry")
        device.expect(title)


def saves_and_pantries(release):
    return {name: data for name, data in SAMPLES[release].items() if not name.startswith("soup/")}


def continued(handheld, files, door):
    device = handheld(files={name: files[name] for name in files if name != "saves/settings"})
    device.enter(door)
    assert device.open_saved_game()
    return device


def cards_of_recipe(device, pantry):
    screen = Referee(device).get_ready()
    things = decode(pantry, Path()).things
    return sum(len(screen.find(thing.card.small)) for thing in things if thing.card)


def test_the_games_of_release_1_1_0_keep_the_built_in_cards_that_were_drawn_again(handheld):
    files = saves_and_pantries("2")
    assert cards_of_recipe(continued(handheld, files, "Monster"), built_in_pantry()) == 2
    household = {"": built_in_pantry("household")}
    player = watchful_player(continued(handheld, files, "Stone"), "Middle", household)
    player.play()
    seen = {player.faces[card] for card in soup_seen(player).values()}
    assert len(seen) > 4
    assert seen <= set(small_pictures(household))


@pytest.mark.parametrize("redrawn", [False, True])
def test_a_game_of_release_1_1_0_keeps_the_familys_cards_under_new_pictures(
    handheld, pantry, redrawn
):
    files, path = saves_and_pantries("2"), "pantries/toy-box.pantry"
    game = MonsterSoup()
    game.unseal(files["saves/monster/game"])
    duck, spoon, cone, car = json.loads(files[path].partition(b"\n")[0])["ingredients"]
    game.pantry = fingerprint(f"/{path}".encode())
    game.cards = [row[1] for row in (duck, car, spoon, cone)]
    files["saves/monster/game"] = game.seal()
    if redrawn:
        new = pantry("🐘 Rubber duck\n🚀 Cuillère\nPine cone\n🎸 Car\n", "Toy box")[path]
        files[path] = inheriting(new, files[path])
    assert cards_of_recipe(continued(handheld, files, "Monster"), files[path]) == 2


def test_a_game_of_release_1_2_0_keeps_its_nameless_cards(handheld):
    files = saves_and_pantries("3")
    device = continued(handheld, files, "Monster")
    assert cards_of_recipe(device, files["pantries/shapes.pantry"]) == 3


def test_stone_soup_offers_only_the_pantries_that_have_pictures(handheld, pantry):
    device = handheld(files=pantry(TOYS) | pantry("Clé\nDé\nFée\nNœud\n", "Words"))
    device.enter("Stone")
    device.set_option("Pantry", "Vegetables")
    for title in ("Vegetables", "Monster’s", "Household", "Toys", "Vegetables"):
        device.expect(title)
        device.tap("right")


@pytest.mark.parametrize(
    ("text", "pot", "pairs", "own"),
    [
        (TOYS, "Big", 12, 4),
        (TOYS.replace("🔑 ", ""), "Little", 4, 3),
        (AWKWARD, "Middle", 8, 3),
        (MANY, "Big", 12, 12),
        (MANY, "Middle", 8, 8),
        (MANY, "Little", 4, 4),
    ],
    ids=["few big", "few little", "awkward", "many big", "many middle", "many little"],
)
def test_a_pantrys_things_take_the_place_of_vegetables_on_the_cards_and_at_the_feast(
    handheld, pantry, text, pot, pairs, own
):
    files = pantry(text)
    device = handheld(seed=1, files=files)
    device.start("Stone", Pot=pot, Pantry="Toys")
    player, likenesses = watchful_player(device, pot, files), {}
    for move in player.moves():
        if move == "flipped" and len(player.turned) == 1:  # The cursor has turned it dark.
            x, y = corner(player.turned[0], player.grid)
            dark = [not device.screen.lit(x + at % 11, y + at // 11) for at in range(121)]
            card = player.memory.seen[player.turned[0]]
            assert likenesses.setdefault(card, dark) == dark
            assert 10 < sum(dark) < 110
    assert move == "won"
    assert len(set(map(tuple, likenesses.values()))) == len(likenesses)
    cooked = Counter(player.faces[card] for card in soup_seen(player).values())
    assert list(cooked.values()) == [2] * pairs
    assert len(set(cooked) & set(small_pictures(files))) == own
    served = set()
    for _ in range(12):
        served |= {face for face in player.faces if device.screen.find(face)}
        device.wait(400)
    assert served == set(cooked)


@pytest.mark.parametrize(
    "changed",
    ["🚗 Duck\n🦆 Car\n🎲 Die\n🔑 Key\n", "🔑 Key\n🥄 Spoon\n🎲 Die\n🦆 Duck\n", AWKWARD, None],
    ids=["swapped", "reordered", "awkward", "removed"],
)
def test_a_pantry_changes_neither_the_deal_nor_in_mid_game_which_cards_are_pairs(
    handheld, pantry, changed
):
    def pairs(player):
        seen = soup_seen(player)
        return {frozenset(at for at in seen if seen[at] == card) for card in seen.values()}

    plain = handheld(seed=1)
    plain.start("Stone", Pot="Little")
    plain.tap("a right a a")
    vegetarian = StonePlayer(plain, "Little")
    assert vegetarian.play() == "won"

    files = pantry(TOYS)
    device = handheld(seed=1, files=files)
    device.start("Stone", Pot="Little", Pantry="Toys")
    device.tap("a right a a")
    new = changed and pantry(changed)
    replace(device, files, new)
    device.resume()
    player = watchful_player(device, "Little", files, new or files)
    assert player.play() == "won"
    assert (pairs(player), player.turns) == (pairs(vegetarian), vegetarian.turns)
