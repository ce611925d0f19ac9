"""The cards page and the command each read what the other wrote, and refuse the same files."""

import json
import random
import zlib
from base64 import b64encode
from dataclasses import replace
from pathlib import Path

import pytest
from card_making import Maker, upload

from pocket_soup.errors import SoupError
from pocket_soup.pantry import file_format
from pocket_soup.pantry.file_format import decode, encode, without_colour
from pocket_soup.pantry.model import Pantry, Thing
from pocket_soup.pantry.names import device_stem, device_title
from pocket_soup.pantry.reading import read_pantry
from released.samples import SAMPLES

NAMES = ["Löffel", "Качка", 'A "b", c\\', "Zahn\xadbürste"]
TITLES = ["anna's toys", "Straße", "Іграшки Олі", "Đồ chơi", "a_b  c", "x" * 60, "../..", "İı"]
# Too many files to choose one at a time, so this asks the page's reader itself.
VERDICTS = """(files) => files.map((hex) => {
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (byte) => parseInt(byte, 16));
  try {
    return MODULES["shared/pantry.js"].readPantry(bytes, "toys.pantry").things.length;
  } catch (error) {
    return error.message.match(/damaged|newer/)[0];
  }
})"""


@pytest.fixture
def maker(open_page, served):
    return Maker(open_page(f"{served}cards.html", by_touch=True))


@pytest.fixture
def toys(tmp_path):
    (tmp_path / "Toys.txt").write_text("🦆 Löffel\n🚗 車\nКачка\nZahn\xadbürste\n", "utf-8")
    return read_pantry(tmp_path / "Toys.txt")


def verdict(content):
    try:
        return len(decode(content, Path("toys.pantry")).things)
    except SoupError as error:
        return "newer" if "newer" in str(error) else "damaged"


def test_the_commands_files_of_every_release_come_back_byte_for_byte(maker, toys):
    old = [
        (Path(path), content)
        for files in SAMPLES.values()
        for path, content in files.items()
        if path.endswith(".pantry")
    ]
    for path, content in [(Path("Toys.pantry"), encode(toys)), *old]:
        maker.choose("#open", upload(path.name, content))
        maker.tap("#keep")
        assert maker.take("#download")["buffer"] == encode(decode(content, path))
        maker.tap("#shelf .delete")
        maker.answer(yes=True)


def test_the_page_writes_the_file_that_the_command_makes_of_the_same_names(maker, cli, tmp_path):
    maker.write(*NAMES)
    maker.fill("#title", "Straße 7")
    maker.tap("#keep")
    file = maker.take("#download")
    pantry = Pantry(device_stem("Straße 7"), "Straße 7", [Thing(name) for name in NAMES])
    assert (file["name"], file["buffer"]) == ("Straße 7.pantry", encode(pantry))
    (tmp_path / file["name"]).write_bytes(file["buffer"])
    assert "Качка" in cli("check", file["name"]).stdout

    named = "(all) => all.map((it) => ['stemOf', 'titleOf'].map((of) => MODULES['shared/rules.js'][of](it)))"  # noqa: E501
    expected = [[device_stem(title), device_title(title)] for title in TITLES]
    assert maker.page.evaluate(named, TITLES) == expected


def test_both_give_the_same_verdict_on_files_that_are_damaged_or_past_a_limit(maker, toys):
    def having(*things):
        return encode(replace(toys, things=list(things)))

    plain = [Thing(f"Toy {number}") for number in range(25)]
    whole = encode(replace(toys, things=[toys.things[0], *plain[:3]]))
    files = [having(*plain[:count]) for count in (3, 4, 24, 25)]
    odd = [Thing("x" * 24), Thing("x" * 25), plain[0], Thing("x", nameless=True)]
    odd += [Thing("x", number=1 << 30), Thing("x" + "\xad" * file_format.LONGEST_INDEX)]
    files += [having(*plain[:3], thing) for thing in odd]
    files += [encode(replace(toys, name=name, things=plain[:4])) for name in ("../x", "x" * 50, "")]
    files += [encode(replace(toys, title=title, things=plain[:4])) for title in ("", "x" * 25)]
    files += [b"", b"[]", b"null", json.dumps({"format": 3}).encode(), whole + b"\n"]
    chance = random.Random(1)
    for sound in (without_colour(whole), whole, SAMPLES["2"]["pantries/toy-box.pantry"]):
        files.append(sound)
        for _ in range(30):
            at = chance.randrange(chance.choice([sound.index(b"\n"), len(sound)]))
            flipped = bytes([sound[at] ^ 1 << chance.randrange(8)])
            files += [sound[:at], sound[:at] + flipped + sound[at + 1 :]]
    expected = [verdict(content) for content in files]
    assert {4, 24, "damaged", "newer"} <= set(expected)
    assert maker.page.evaluate(VERDICTS, [content.hex() for content in files]) == expected


def test_a_file_that_is_refused_leaves_the_draft_alone(maker, toys):
    maker.write("Duck")
    for content, sentence in [
        (encode(toys)[:-1], "is damaged, or is no pantry. Get another copy."),
        (b'{"format": 3}', "is from a newer Pocket Soup. Open it there."),
        (bytes(file_format.MOST_BYTES + 1), "is over 512 KB, which no pantry is."),
    ]:
        maker.choose("#open", upload("Toys.pantry", content))
        assert (maker.said, maker.names) == ([f"Toys.pantry {sentence}"], ["Duck"])


def test_an_oled_boards_copy_leaves_a_pantry_its_colour(maker, toys):
    whole = encode(toys)
    maker.choose("#open", upload("Toys.pantry", whole))
    maker.keep()
    path, text = "pantries/toys.pantry", b64encode(without_colour(whole)).decode()
    copy = {"kind": "Pocket Soup backup", "format": 1, "files": {path: text}}
    copy["crc"] = zlib.crc32(f"{path}\n{text}".encode())
    maker.choose("#restore", upload("Board.json", json.dumps(copy).encode()))
    assert maker.said == ["The copy is restored."]
    assert maker.take("#download")["buffer"] == whole != without_colour(whole)
