"""Drumming is one press, a quick player is never slowed, and the prompt for A is honest."""

import random

import pytest

from soup.ui import art
from workshop.robot.hands import BOOT_MS, DRUM_MS, SETTLED_MS, Handheld
from workshop.robot.monster import COUNT_MS, Referee, read_cubes, read_recipe, read_reveal
from workshop.robot.stone import StonePlayer
from workshop.robot.tour import SEED, largest_pantry, tour

LONGEST_GAP_MS = 500  # After letting go, the last moment at which another is the same press.
# For how long a button is held, and then let go: a quick tap, a firm one, and the slowest.
HANDS = [(40, 60), (330, 100), (900, LONGEST_GAP_MS)]


def make_drummer(device, seed):
    """From now on, turn each A into a burst of taps, with any hold and any gap.

    A burst is shorter than the count of three, because any tap stops a running clock.
    """
    chance, press = random.Random(seed), device.press

    def drum(button):
        if button != "a":
            return press(button)
        end_ms = device.state.ms + chance.randrange(900)
        while device.state.ms < end_ms:
            gap_ms = chance.choice((chance.randint(30, LONGEST_GAP_MS), LONGEST_GAP_MS))
            device.drum(1, gap_ms, chance.randint(30, 900))
        return press("a")

    device.press = drum


def stone_games(device, pot):
    """Win a game, play again and lose, with a pause after every match. Return all that was seen."""
    story = []
    for spends in ("first", "never"):
        device.tap("a")
        player = StonePlayer(device, pot, spends, curious=True)
        for move in player.moves():
            if move == "matched":
                device.tap("b a")
            table = player.table
            story.append((move, [*player.turned], table.face_down, table.cursor))
        story.append(("cards", player.memory.seen))
    return story


def monster_game(device):
    """Play with a false shout, stopping the clock with A. Return every recipe, entry and total."""
    device.tap("a")
    referee, story = Referee(device, stops_with="a"), []
    referee.get_ready()
    referee.search()
    device.tap("a")
    referee.enter((0, 0, 0))
    device.answer("Keep looking")
    device.wait(COUNT_MS + 1000)
    device.tap("a a")
    referee.enter((1, 0, 1))
    for finds in ((1, 2, 2), (3, 2, 1), (3, 4, 3)):
        for move in referee.round_moves(finds):
            if move not in ("card", "search"):  # These go on by themselves while the drumming does.
                story.append((move, read_recipe(device.screen), read_cubes(device.screen)))
    return [*story, read_reveal(referee.reveal(), 3), device.tap("a").says("Fill the bags again")]


@pytest.mark.parametrize(("pot", "seed"), [("Big", 1), ("Little", 2)])
def test_a_drummer_turns_the_same_cards_as_a_careful_player(handheld, pot, seed):
    careful, drummer = handheld(seed=seed), handheld(seed=seed)
    for device in (careful, drummer):
        device.enter("Stone")
        device.set_option("Pot", pot)
        device.tap("a")
    make_drummer(drummer, seed)
    story = stone_games(careful, pot)
    assert {"asked", "matched", "won", "lost"} <= {step[0] for step in story}
    assert stone_games(drummer, pot) == story


@pytest.mark.parametrize("seed", [1, 2])
def test_a_drummer_enters_the_same_cubes_as_a_careful_referee(handheld, seed):
    careful, drummer = handheld(seed=seed), handheld(seed=seed)
    for device in (careful, drummer):
        device.enter("Monster")
        device.set_option("Monsters", "3")
        device.tap("a")
    make_drummer(drummer, seed)
    story = monster_game(careful)
    assert story[-2:] == [[(8, True), (8, True), (7, False)], True]
    assert monster_game(drummer) == story


@pytest.mark.parametrize(("held_ms", "gap_ms"), HANDS)
def test_drumming_from_home_starts_or_continues_a_game_and_turns_no_card(device, held_ms, gap_ms):
    for _ in ("start", "continue"):
        device.drum(12, gap_ms, held_ms)
        assert len(StonePlayer(device).table.face_down) == 35
        device.restart()


@pytest.mark.parametrize(("held_ms", "gap_ms"), HANDS)
def test_drumming_leaves_no_pause_and_answers_no_question_in_a_menu(device, held_ms, gap_ms):
    device.start("Stone")
    assert device.drum(2, gap_ms, held_ms, "b").says("Continue")
    device.choose("Home (keep")
    device.enter("Stone")
    device.reach("New game")
    assert device.drum(2, gap_ms, held_ms).says("Throw away")


def test_a_press_just_over_500_ms_after_letting_go_is_a_new_one(device):
    device.start("Stone")
    assert device.drum(1, LONGEST_GAP_MS + 40, 330, "b").says("Continue")
    assert device.drum(1, 100, 80, "b").says("A1")


@pytest.mark.parametrize("button", ["right", "down", "a", "b"])
def test_the_echoes_of_the_press_that_stops_the_clock_choose_nothing(device, button):
    device.start("Monster")
    Referee(device).get_ready()
    device.tap("a")
    for held_ms, gap_ms in HANDS:
        device.wait(COUNT_MS + 1000)
        device.drum(4, gap_ms, held_ms, button)
        device.wait(DRUM_MS)
        assert device.screen.find_text("Score", inverted=True)
        assert device.screen.find(art.POINT_RIGHT), "the way to the other answer shows"
        device.tap("right a")


def test_a_right_and_a_in_one_quick_run_do_not_spend_the_stone(handheld):
    class Hasty(StonePlayer):
        def flip(self, place):
            device.stop_drumming()
            device.drum(1, 100, 80)
            if device.screen.says("Keep"):
                device.drum(1, 100, 80, "right")
                device.drum(1, 100, 80)

    device = handheld(seed=SEED)
    device.start("Stone", Pot="Little")
    Hasty(device, "Little", curious=True).play_until("asked")
    assert device.stop_drumming().find(art.KEEP_STONE, inverted=True)


def test_on_a_dimmed_board_every_arrow_counts(device):
    device.start("Stone")
    bright = device.state.contrast
    assert device.wait(50_000).contrast < bright
    device.tap("up up a")
    assert StonePlayer(device).table.lit == [21], "A4"


@pytest.mark.parametrize("alone_s", [50, 130, 190], ids=["dim", "dark", "asleep"])
@pytest.mark.parametrize("in_game", [True, False], ids=["game", "home"])
def test_drumming_on_a_resting_screen_only_wakes_it(device, alone_s, in_game):
    if in_game:
        device.start("Stone", Pot="Little")
    awake = device.wait(6000)
    for taps, gap_ms in ((2, 450), (8, 50), (8, 200)):
        resting = device.wait(1000 * alone_s)
        assert (resting.contrast, resting.power) != (awake.contrast, awake.power)
        device.drum(taps, gap_ms)
        assert device.wait(BOOT_MS).contrast == awake.contrast
        assert device.comes_back_to(awake.frame)


def test_a_player_who_alternates_arrows_and_a_is_never_slowed(handheld):
    stories = []
    for quick in (False, True):
        device = handheld(seed=SEED)
        device.start("Stone")
        for button in ("right", "a") * 6 + ("down", "a") * 4:
            if quick:
                device.hold(button)
                device.wait(35)
                device.release(button)
                device.wait(25)
            else:
                device.tap(button)
                device.wait(SETTLED_MS)
        stories.append(device.wait(6000).frame)
        assert len(StonePlayer(device).table.face_down) < 33
    assert stories[0] == stories[1]


def test_a_referee_who_alternates_arrows_and_a_is_never_slowed(device):
    device.start("Monster", Monsters="4")
    referee = Referee(device)
    referee.get_ready()
    referee.search()
    for button in ("a", "up") * 4 + ("a",):
        device.hold(button)
        device.wait(35)
        device.release(button)
        device.wait(25)
    reveal = referee.play([(2, 0, 0, 0), (3, 0, 0, 0), (4, 0, 0, 0)])
    assert [total for total, _ in read_reveal(reveal, 4)] == [10, 1, 1, 1]


class Careful(Handheld):
    """Notes each press that it means to count."""

    def __init__(self):
        self.meant = []
        super().__init__(seed=SEED, files=largest_pantry())

    def press(self, button):
        self.meant.append(button)
        return super().press(button)


class Prompted(Careful):
    """Presses A the moment that it is prompted, and once before that, as late as it can."""

    unprompted = let_go_ms = 0

    def release(self, button):
        self.let_go_ms = self.state.ms if button == "a" else 0
        return super().release(button)

    def stop_drumming(self):
        if self.screen.says("Press each button") or self.sit_out_echoes():
            return self.screen
        if self.state.ms < self.let_go_ms + LONGEST_GAP_MS:
            self.drum(1, 50)
            self.unprompted += 1
        for _ in range(50):  # A screen that goes on by itself never prompts.
            if self.sit_out_echoes() or self.screen.prompts():
                break
            self.wait(10)
        return self.screen

    def sit_out_echoes(self):
        """Wait until shortly before A must work, and tell whether a prompt came first."""
        while not self.screen.prompts():
            if (left_ms := self.let_go_ms + LONGEST_GAP_MS - 10 - self.state.ms) <= 0:
                return False
            self.wait(min(left_ms, 140))
        return True


def every_screen(device):
    """Take the manual's tour, and then the screens that it leaves out."""
    yield from tour(device)
    device.enter("Stone")
    device.choose("How to play")
    yield device.tap("a " * 7).says("How to play")
    device.choose("last ending")
    yield device.tap("right a").says("A1")
    device.go_home()
    device.enter("Stone")
    device.choose("last ending")
    yield device.tap("a").says("last ending")
    device.tap("b")
    device.enter("Monster")
    device.set_option("Pantry", "Our own cards")
    device.choose("What is in the bags?")
    yield bool(device.screen.find(art.CARD_BACK))
    device.tap("a")
    device.set_option("Time", "5 s")
    device.choose("New game")
    device.answer("Yes")
    referee = Referee(device)
    referee.get_ready()
    referee.search()
    yield device.tap("a a a a a").says("Nobody has")
    device.answer("Keep looking")
    device.wait(COUNT_MS + 5000)
    yield device.screen.says("Time is up")
    device.tap("a a a a a b")
    device.choose("Fix cubes")
    device.tap("a")
    device.choose("Quit game")
    device.answer("Yes")
    device.enter("Settings")
    device.choose("Erase records")
    device.answer("Yes")
    yield bool(device.tap("a").find(art.TROPHY))


def test_on_every_screen_the_prompt_shows_exactly_while_a_works(micropython):
    """An A that worked with no prompt, or failed with one, would part the two robots' ways."""
    with Careful() as careful, Prompted() as prompted:
        stops = list(every_screen(careful))
        assert all(stops)
        assert list(every_screen(prompted)) == stops
        assert prompted.meant == careful.meant
        assert prompted.unprompted > 50
        assert "Traceback" not in careful.console + prompted.console
