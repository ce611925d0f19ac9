"""Names in other alphabets, from a list to the screen."""

from pocket_soup.pantry.reading import pantry_files
from workshop.robot.monster import Referee


def first_card(handheld, tmp_path, names):
    rows = [f"{name},{emoji}" for name, emoji in zip(names, "🦆🚗🎲🔑", strict=True)]
    (tmp_path / "Toys.txt").write_text("\n".join(rows), encoding="utf-8")
    device = handheld(files=pantry_files([tmp_path / "Toys.txt"]))
    device.start("Monster", Pantry="Toys")
    return Referee(device).turn_card()


def test_a_ukrainian_name_is_shown_on_an_english_device(handheld, tmp_path):
    names = ["Качка", "Авто", "Кубик", "Ключ"]
    screen = first_card(handheld, tmp_path, names)
    assert sum(map(screen.says, names)) == 1


def test_a_name_that_cannot_be_spelt_leaves_its_picture_alone(handheld, tmp_path):
    screen = first_card(handheld, tmp_path, ["Πάπια 1", "くるま 2", "Ζάρι 3", "かぎ 4"])
    lit_columns = {x for x in range(128) for y in range(8, 44) if screen.lit(x, y)}
    assert len(lit_columns) > 20
    assert max(lit_columns) < 60


def test_a_line_in_several_alphabets_is_drawn_whole_without_a_large_block_of_the_heap(handheld):
    main = """
from soup.hw.assets import Assets
from soup.logic.text import text_width
from soup.ui.canvas import Canvas
assets, lengths, line = Assets(), [], "Їж, żabko! Süß?"
def read(offset, length):
    lengths.append(length)
    return assets.read_art(offset, length)
def letter_by_letter(screen):
    x = 0
    for letter in line:
        screen.write(letter, x, 9)
        x += text_width(letter) + 1
class Devices:
    buffer, fitted, read_art = bytearray(1024), 0, read
Devices.display = Devices.buttons = Devices.assets = Devices
screen = Canvas(Devices)
whole = screen.sketch(lambda screen: screen.write(line, 0, 9))
print(any(whole), whole == screen.sketch(letter_by_letter), max(lengths))
"""
    drawn, same, longest_read = handheld(files={"main.py": main.encode()}).console.split()
    assert (drawn, same) == ("True", "True")
    assert int(longest_read) <= 1200
