"""Stone Soup through the buttons, by a player who reads only the screen."""

from itertools import dropwhile, pairwise, product

import pytest

from soup.logic.stone import FIRE_OUT, STONE
from soup.ui import art
from workshop.art.catalogue import SOUP_CARDS
from workshop.robot.hands import SETTLED_MS
from workshop.robot.stone import ANIMALS, StonePlayer, corner, read_animal

SEED = 1  # The first deal has its stone before its last Fire Out.
CLICK_HZ = 2093
NAMES = [name.replace("_", " ").title() for name in SOUP_CARDS]


@pytest.fixture
def game(handheld):
    device = handheld(seed=SEED)
    device.tap("a a")
    device.wait(200)
    return device


@pytest.fixture
def little(handheld):
    device = handheld(seed=SEED)
    device.start("Stone", Players="3", Pot="Little")
    return device


def lit_pixels(device):
    return sum(map(any, device.state.leds))


def soup(screen):
    """Return how many pixels of the kettle are lit."""
    return sum(screen.lit(x, y) for x in range(96, 128) for y in range(32, 55))


def lose(device):
    assert StonePlayer(device, "Little", "never", curious=True).play() == "lost"


def ending_row(device):
    device.go_home()
    device.enter("Stone")
    device.reach("last ending")
    return device.screen


def test_two_presses_lay_out_35_cards_and_a_full_fire(game):
    table = StonePlayer(game).table
    assert (table.face_down, table.cursor, table.flames) == (list(range(35)), 0, 10)
    assert read_animal(game.screen) == "Cat"
    assert not game.screen.says("red"), "the screen has one colour"
    assert lit_pixels(game) == 12


def test_a_win_is_a_feast_of_all_that_was_cooked_and_one_press_starts_the_next_game(game):
    player = StonePlayer(game)
    assert player.play() == "won"
    game.expect(f"In {player.turns} turns")
    assert len(set(map(tuple, game.state.leds))) == 6
    served = set()
    for _ in range(12):
        served |= {card for card, face in enumerate(art.SOUP_CARDS) if game.screen.find(face)}
        assert [name for name in ANIMALS if game.screen.find(getattr(art, name.upper()))] == [
            "Cat",
            "Rabbit",
        ]
        game.wait(400)
    assert served == set(range(12))
    game.tap("a")
    assert len(player.table.face_down) == 35


def test_every_screen_of_a_game_says_what_happened_and_who_is_next(handheld):
    device = handheld(seed=SEED)
    device.start("Stone", Players="3")
    player = StonePlayer(device, spends="last", curious=True)
    levels, flames, passes, stone_held = [soup(device.screen)], 10, 0, False
    gone = set()
    for move in player.moves():
        if len(levels) == 13:
            break
        card = player.memory.seen[player.turned[-1]] if player.turned else None
        goes_out = move == "kept" or (move == "flipped" and card == FIRE_OUT)
        if move == "flipped" and goes_out:
            assert player.table.flames == flames, "it burns until the card has been seen"
        if move == "matched" or (move == "flipped" and card >= FIRE_OUT):
            device.wait(SETTLED_MS)
        screen, table = device.stop_drumming(), player.table
        passes += move == "passed"
        flames -= goes_out
        stone_held = move != "spent" and (stone_held or card == STONE)
        levels += [soup(screen)] * (move == "matched")
        turn_ends = len(player.turned) == 2 and move != "asked" and len(levels) < 13
        assert read_animal(screen) == ANIMALS[(passes + turn_ends) % 3], screen
        gone |= set(player.turned if move == "matched" else player.turned[-1:] * goes_out)
        gone |= set(player.turned[-1:] * (card == STONE))
        if move != "asked":  # Passing the device never hides the board.
            assert {*table.face_down, *player.turned, *gone} == set(range(35))
            assert not gone & set(table.face_down)
        assert screen.prompts() == (table.cursor not in player.turned)
        if table.pictures[1] in (FIRE_OUT, STONE):  # The first card is still there to be learnt.
            assert table.pictures == [player.memory.seen[place] for place in player.turned]
            assert table.flames == flames
        elif move == "spent" and table.pictures[0] is not None:
            assert table.pictures[0] == player.memory.seen[player.turned[0]] < FIRE_OUT
        elif table.cursor in player.turned and card < FIRE_OUT:
            assert (table.flames, screen.says(NAMES[card])) == (flames, True)
        elif table.pictures[1] is None:
            assert (table.flames, soup(screen)) == (flames, levels[-1])
            assert bool(screen.find(art.PEBBLE)) == stone_held
        else:
            assert table.pictures == [player.memory.seen[place] for place in player.turned]
            assert len(set(table.pictures)) == 2
    assert (flames, len(levels)) == (1, 13)
    rises = [after - before for before, after in pairwise(levels)]
    assert min(rises) > 0
    assert min(rises[0], rises[-1]) > 60, "one pair is not empty, and eleven are not full"


def test_a_pair_hops_into_the_kettle_and_only_then_the_soup_rises(little):
    player = StonePlayer(little, "Little")
    empty = soup(little.screen)
    player.play_until("matched")
    card = player.memory.seen[player.turned[0]]
    assert player.table.pictures == [card, card]
    way = []
    for _ in range(50):
        way.append(little.screen.find(art.LIKENESSES[card]))
        little.wait(25)
    assert way[0] == sorted(corner(place, player.grid) for place in player.turned)
    rightmost = [points[-1][0] for points in way if points]
    assert rightmost == sorted(rightmost)
    assert len(set(rightmost)) > 8
    assert rightmost[-1] >= 96
    assert way[-1] == []
    assert soup(little.screen) > empty


def test_a_win_and_a_loss_share_at_most_half_of_their_lit_pixels(little):
    assert StonePlayer(little, "Little").play() == "won"
    wins = [int.from_bytes(little.wait(400).frame) for _ in range(13)]
    little.tap("a")
    lose(little)
    losses = [int.from_bytes(little.wait(400).frame) for _ in range(2)]
    for win, loss in product(wins, losses):
        assert 2 * (win & loss).bit_count() <= min(win.bit_count(), loss.bit_count())


def test_a_flip_a_match_a_fire_out_the_stone_a_win_and_a_loss_each_have_their_notes(little):
    notes, heard = {}, []

    def listening(button):
        heard[:] = dropwhile(lambda pitch: pitch == CLICK_HZ, little.listen(button))

    little.tap = listening
    for spends in ("first", "never"):
        player = StonePlayer(little, "Little", spends, curious=spends == "never")
        for move in player.moves():
            if move == "flipped":
                card = player.memory.seen[player.turned[-1]]
                move = {FIRE_OUT: "fire", STONE: "stone"}.get(card, move)
            assert move == "passed" or notes.setdefault(move, [*heard]) == heard
        little.tap("a")
    assert notes["flipped"] == [1568, 2093]
    assert notes["matched"] == [1047, 1319, 1568, 2093]
    assert notes["fire"] == [1319, 1047, 784, 659]
    assert notes["stone"] == [1568, 2093, 2637, 2093, 2637]
    assert notes["won"] == [1047, 1319, 1568, 2093, 1760, 1568, 1760, 2093]
    assert notes["lost"] == [1568, 1319, 1397, 1175, 1319, 1175, 1047]


def test_the_last_fire_out_waits_with_an_animal_and_the_prompt(little):
    StonePlayer(little, "Little").play()
    little.tap("a")
    player = StonePlayer(little, "Little", "never", curious=True)
    moves = player.moves()
    while list(player.memory.seen.values()).count(FIRE_OUT) < 7 or little.screen.says("Keep"):
        next(moves)
    little.wait(SETTLED_MS)
    assert little.screen.prompts()
    assert read_animal(little.screen)
    assert (player.table.pictures[0], player.table.flames) == (FIRE_OUT, 0)
    assert list(moves) == ["passed", "lost"]


def test_a_loss_starts_on_an_easier_game_until_there_is_none(handheld):
    device = handheld(seed=SEED)
    device.start("Stone", Pot="Middle", Daring="On")
    assert StonePlayer(device, "Middle", "never", curious=True).play() == "lost"
    device.expect("An easier pot")
    assert device.screen.find(art.POINT_LEFT)
    device.tap("a")
    player = StonePlayer(device, "Little", "never", curious=True)
    assert (len(player.table.face_down), player.table.flames) == (16, 7)
    assert player.play() == "lost"
    assert not device.screen.says("easier")
    device.expect("With hints")
    device.tap("a")
    player = StonePlayer(device, "Little", "never", curious=True)
    assert any(player.table.hinted for _ in player.moves())
    assert player.play() == "lost"
    assert device.screen.find(art.ICON_NEW, inverted=True)
    assert not device.screen.find(art.POINT_LEFT), "there is nothing left to offer"


def test_the_little_pot_is_never_offered_as_easier_than_itself(handheld):
    device = handheld(seed=SEED)
    device.start("Stone", Pot="Little", Daring="On")
    lose(device)
    device.expect("With hints")
    device.tap("a")
    assert StonePlayer(device, "Little").table.flames == 7


def test_a_loss_can_be_played_again_as_it_was(game):
    player = StonePlayer(game, spends="never", curious=True)
    assert player.play() == "lost"
    assert game.tap("left").says("Play again")
    assert not game.screen.says("easier")
    game.tap("a")
    assert len(player.table.face_down) == 35


def test_the_question_shows_two_futures_and_its_arrows_and_is_seen_before_it_is_answered(little):
    player = StonePlayer(little, "Little", curious=True)
    player.play_until("asked")
    for button in ("right", "a"):  # As a hand does that was already on its way to the next card.
        little.hold(button)
        little.wait(40)
        little.release(button)
    screen = little.stop_drumming()
    assert screen.find(art.KEEP_STONE, inverted=True)
    assert all(map(screen.find, (art.USE_STONE, art.POINT_LEFT, art.POINT_RIGHT, art.PEBBLE)))


def test_below_a_smaller_pot_every_turned_card_is_named(little):
    player = StonePlayer(little, "Little")
    for move in player.moves():
        if move in ("flipped", "matched"):
            little.expect(NAMES[player.memory.seen[player.turned[-1]]])


@pytest.mark.parametrize("leave", ["a", "b"])
def test_an_ending_can_be_seen_again_until_the_next_game_ends(little, leave):
    def see_again(picture, frame):
        assert ending_row(little).find(picture)
        little.tap("a")
        assert any(little.wait(400).frame[:640] == frame[:640] for _ in range(13))
        little.go_home()

    StonePlayer(little, "Little").play()
    feast = little.screen.frame
    little.tap(leave)
    see_again(art.TROPHY, feast)
    little.restart()
    see_again(art.TROPHY, feast)

    little.tap("a a")
    little.tap("b")
    little.choose("Quit game")
    little.tap("right a")
    see_again(art.TROPHY, feast)

    little.tap("a a")
    lose(little)
    hearth = little.screen.frame
    little.tap(leave)
    see_again(art.FIRE_OUT, hearth)


def test_a_loss_comes_with_the_tenth_fire_out_and_the_ring_burns_down_to_it(game):
    player = StonePlayer(game, spends="never", curious=True)
    ring = {}
    for move in player.moves():
        if move == "passed" and player.table.flames:
            ring[player.table.flames] = lit_pixels(game)
    assert move == "lost"
    assert list(player.memory.seen.values()).count(FIRE_OUT) == 10
    assert list(ring.values()) == sorted(set(ring.values()), reverse=True)


def test_the_stone_rescues_the_tenth_fire_out_and_the_question_starts_on_use_only_then(game):
    player = StonePlayer(game, spends="last", curious=True)
    defaults = []
    for move in player.moves():
        if move == "asked":
            defaults.append("use" if game.screen.find_text("Use", inverted=True) else "keep")
            assert player.turned[-1] in player.table.lit, "the question leaves its card in view"
            stake = {tuple(game.screen.find(art.FLAME, inverted=True))}
            game.wait(400)
            stake.add(tuple(game.screen.find(art.FLAME, inverted=True)))
            assert stake == {(), ((75 + 5 * player.table.flames, 56),)}, "the flame at stake blinks"
    assert player.questions[-1] == 1
    assert defaults == ["keep"] * (len(defaults) - 1) + ["use"]
    assert len(defaults) > 1
    assert move == "won"


def test_both_cards_stay_with_their_likenesses_until_a_press_and_an_arrow_also_moves(game):
    player = StonePlayer(game)
    player.turn_card(0)
    player.turn_card(1)
    game.wait(20_000)
    cards = [player.memory.seen[0], player.memory.seen[1]]
    assert player.table.pictures == cards
    assert all(
        game.screen.shows(art.LIKENESSES[cards[at]], corner(at, player.grid)) for at in (0, 1)
    )
    game.tap("down")
    assert (player.table.lit, player.table.cursor) == ([], 8)


@pytest.mark.parametrize("button", ["a", "up", "down", "left", "right"])
def test_no_turn_begins_on_the_card_that_the_stone_turned_back(little, button):
    player = StonePlayer(little, "Little", curious=True)
    player.play_until("spent")
    spared = player.turned[-1]
    if len(player.turned) == 1:
        player.turn_card(spared + 1)
    little.tap(button)
    assert player.table.cursor not in (None, spared)
    player.turned = []
    player.go_to(spared)


def test_a_press_during_the_flip_is_not_swallowed(game):
    game.hold("a")
    game.wait(40)
    game.press("right")
    assert StonePlayer(game).table.cursor == 1


def test_the_place_is_named_and_rulers_along_the_board_say_where_it_is(game):
    assert game.tap("right right down down").says("C3")
    x, y = corner(16, (7, 5))
    assert game.screen.find(art.CARD, inverted=True) == [(x, y)]
    assert game.screen.shows(art.RULERS[0], (x - 22, 1))
    assert game.screen.shows(art.RULERS[1], (0, y - 22))
    assert game.tap("a up").says("C2")


def test_the_cursor_wraps_and_still_shows_on_a_turned_card(game):
    player = StonePlayer(game)
    assert game.tap("left up").says("G5")
    game.tap("right down")
    player.turn_card(0)
    likeness = art.LIKENESSES[player.memory.seen[0]]
    assert game.screen.find(likeness, inverted=True) == [corner(0, player.grid)]
    assert game.tap("right").find(likeness) == [corner(0, player.grid)]


def test_a_second_a_on_the_first_card_turns_nothing(game):
    game.tap("a a a")
    assert StonePlayer(game).table.lit == [0]


def test_six_players_pass_the_device_from_whoever_likes_soup_best(handheld):
    device = handheld(seed=SEED)
    device.start("Stone", Players="6", Who="Fish")
    player, order = StonePlayer(device), []
    for _ in range(7):
        order.append(read_animal(device.screen))
        player.play_until("passed")
    assert order == ["Fish", "Chick", "Cat", "Rabbit", "Frog", "Bear", "Fish"]
    red, green, blue = device.state.leds[0]
    assert red > green > blue == 0
    assert green > red / 2, "the ring shows yellow for a moment"


@pytest.mark.parametrize(("pot", "cards"), [("Middle", 24), ("Little", 16)])
def test_a_smaller_pot_is_marked_as_a_house_rule_and_plays_to_its_end(handheld, pot, cards):
    device = handheld(seed=SEED)
    device.enter("Stone")
    device.reach("Pot")
    assert not device.screen.says("house")
    device.set_option("Pot", pot)
    device.expect("house")
    device.choose("Start")
    player = StonePlayer(device, pot)
    assert (len(player.table.face_down), player.table.flames) == (cards, 7)
    assert player.play() == "won"


def test_daring_loses_one_card_earlier(handheld):
    device = handheld(seed=SEED)
    device.start("Stone", Daring="On")
    player = StonePlayer(device, spends="never", curious=True)
    assert player.play() == "lost"
    assert list(player.memory.seen.values()).count(FIRE_OUT) == 9


@pytest.mark.parametrize("marks", ["Off", "On"])
def test_the_card_turned_back_looks_like_any_other_unless_marks_are_on(handheld, marks):
    device = handheld(seed=SEED)
    device.start("Stone", Mark=marks)
    player = StonePlayer(device, curious=True)
    player.play_until("spent")
    spared = player.turned[-1]
    player.play_until("passed")
    for cursor in (max(set(player.table.face_down) - {spared}), spared):
        player.go_to(cursor)
        assert player.table.marked == [spared] * (marks == "On")
        assert device.screen.shows(art.CARD, corner(spared, player.grid)) == (marks == "Off")


@pytest.mark.parametrize("hints", ["Off", "On"])
def test_a_hint_points_only_at_a_pair_that_has_been_seen(handheld, hints):
    device = handheld(seed=SEED)
    device.start("Stone", Hint=hints)
    player, hinted = StonePlayer(device, curious=True), 0
    for move in player.moves():
        places = player.table.hinted if move in ("passed", "flipped") else []
        assert (
            len({player.memory.seen[place] for place in places + player.turned * bool(places)}) <= 1
        )
        hinted += len(places) == 2
    assert (hinted > 0) == (hints == "On")
