"""A `.pantry` file: saving one, taking one, and refusing one that is not whole."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from listing import names
from PIL import Image, ImageDraw

from pocket_soup.errors import SoupError
from pocket_soup.pantry.file_format import MOST_BYTES, decode, encode, without_colour
from pocket_soup.pantry.reading import read_pantry
from released.samples import SAMPLES
from soup.logic.pantry import PICTURES_BYTES

TOYS = "🦆 Duck\n🚗 Car\n🎲 Die\nConker\n"
OLD = "pantries/toy-box.pantry"


@pytest.fixture
def save(cli, tmp_path):
    def save(text=TOYS, target="Shared.pantry"):
        (tmp_path / "Toys.txt").write_text(text, encoding="utf-8")
        return cli("check", "Toys.txt", "--save", target)

    return save


def index_of(content):
    return json.loads(content.partition(b"\n")[0])


def test_a_saved_pantry_is_the_same_one_whatever_its_file_is_called(save, cli, tmp_path):
    assert save().returncode == 0
    assert names(read_pantry(tmp_path / "Shared.pantry")) == ["Duck", "Car", "Die", "Conker"]
    assert " 1. Duck " in cli("check", "Shared.pantry", "--preview", "cards.png").stdout
    cli("build", "listed", "--pantry", "Toys.txt")
    cli("build", "shared", "--pantry", "Shared.pantry")
    listed, shared = (tmp_path / each / "pantries/toys.pantry" for each in ("listed", "shared"))
    assert shared.read_bytes() == listed.read_bytes()
    assert shared.read_bytes() == without_colour((tmp_path / "Shared.pantry").read_bytes())


def test_a_pantry_file_is_known_under_another_ending(save, tmp_path):
    save()
    renamed = (tmp_path / "Shared.pantry").rename(tmp_path / "Shared.pantry.txt")
    assert read_pantry(renamed).title == "Toys"


def test_a_colour_picture_of_another_size_is_refused_under_a_right_checksum(save, tmp_path):
    save()
    pantry = read_pantry(tmp_path / "Shared.pantry")
    duck = pantry.things[0]
    pantry.things[0] = replace(duck, card=replace(duck.card, colour=b"\xff" + duck.card.colour[1:]))
    with pytest.raises(SoupError, match="is damaged"):
        decode(encode(pantry), Path())


def test_format_2_only_adds_to_format_1_and_colour_is_at_most_14_kb_a_card(save, tmp_path):
    save()
    content = (tmp_path / "Shared.pantry").read_bytes()
    index, pictures = index_of(content), content.partition(b"\n")[2]
    offsets = [0, PICTURES_BYTES, 2 * PICTURES_BYTES, -1]
    assert [row[2] for row in index["ingredients"]] == offsets
    assert [pictures[at : at + 2] for at in offsets[:3]] == [bytes([32, 32])] * 3
    assert 0 < len(pictures) - 3 * PICTURES_BYTES <= 3 * 14_000


def test_saving_again_updates_an_edited_pantry_and_spares_any_other_file(save, tmp_path):
    (tmp_path / "Shared.pantry").touch()
    assert save().returncode == 0
    assert save(TOYS.replace("Conker", "🔑 Key")).returncode == 0
    kept = (tmp_path / "Shared.pantry").read_bytes()
    assert "holds a different pantry" in save("Cup\nHat\nEgg\nPen\n").stderr
    assert "End its name in .pantry" in save(target="Toys.txt").stderr
    assert (tmp_path / "Shared.pantry").read_bytes() == kept
    assert names(decode(kept, Path()))[-1] == "Key"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "is damaged"),
        (lambda content: content[:-1], "is damaged"),
        (lambda content: content + b"\0", "is damaged"),
        (lambda content: content.replace(b"Duck", b"Dock"), "is damaged"),
        (lambda content: b"[" * 100_000, "is damaged"),
        (lambda content: content.replace(b'"format": 2', b'"format": 3'), "from a newer"),
        (lambda content: content + bytes(MOST_BYTES), "over 512 KB"),
    ],
    ids=["empty", "short", "long", "changed", "nested", "newer", "oversize"],
)
def test_a_bad_pantry_file_is_refused_before_anything_is_written(save, cli, tmp_path, spoil, cause):
    save()
    (tmp_path / "Bad.pantry").write_bytes(spoil((tmp_path / "Shared.pantry").read_bytes()))
    for command in (
        ["check"],
        ["build", "out", "--pantry"],
        ["play", "--export", "out", "--pantry"],
        ["flash", "--port", tmp_path / "no-board", "--pantry"],
    ):
        refused = cli(*command, "Bad.pantry")
        assert (refused.returncode, cause in refused.stderr) == (2, True), refused.stderr
    assert not (tmp_path / "out").exists()


def test_a_pantry_file_holds_nothing_of_a_photos_metadata_or_made_up_name(tmp_path):
    for corners in range(3, 7):
        image = Image.new("RGB", (96, 96), "white")
        ImageDraw.Draw(image).regular_polygon((48, 48, 32), corners, fill="black")
        exif = image.getexif()
        exif[0x013B] = "Secret artist"
        image.save(tmp_path / f"PXL_20261229_{corners}.jpg", exif=exif, comment="Secret comment")
    content = encode(read_pantry(tmp_path))
    assert not any(word in content for word in (b"Secret", b"Exif", b"20261229"))


def test_a_card_keeps_its_number_when_its_picture_changes_or_others_come(tmp_path):
    def numbers(text):
        (tmp_path / "Toys.txt").write_text(text, encoding="utf-8")
        rows = index_of(encode(read_pantry(tmp_path / "Toys.txt")))["ingredients"]
        return {row[0]: row[1] for row in rows}

    assert numbers(TOYS).items() < numbers("🔑 Key\n🐘 Duck\nCar\n🎲 Die\n🌰 Conker").items()


@pytest.mark.parametrize("release", SAMPLES)
def test_a_released_pantry_is_taken_with_its_pictures_and_its_saves_numbers(release):
    old = SAMPLES[release][OLD]
    new = encode(decode(old, Path(OLD)))
    assert new.partition(b"\n")[2].startswith(old.partition(b"\n")[2])
    pairs = zip(index_of(old)["ingredients"], index_of(new)["ingredients"], strict=True)
    for (name, card, offset, *_), row in pairs:
        assert (name, offset) == (row[0], row[2])
        assert card in (row[1], row[4])
