"""Folders as pantries, and what the commands say of a pantry."""

from pathlib import Path

import pytest
from listing import draw, names
from PIL import Image

from pocket_soup.errors import SoupError
from pocket_soup.pantry.file_format import decode, encode
from pocket_soup.pantry.reading import read_pantry


def fill(folder, files):
    folder.mkdir()
    for corners, name in enumerate(files, 3):
        draw(folder / name, corners)
    return folder


def test_a_folder_is_a_pantry_without_the_systems_own_files(tmp_path, monkeypatch):
    files = ["Ei.JPG", "Salz, grob.webp", "Lo\u0308ffel.png.png", "pine_cone.jpeg"]
    folder = fill(tmp_path / "Klasse 2.b", files)
    for litter in (".DS_Store", "._Ei.JPG", "Thumbs.db", "desktop.ini", "Ei.mov"):
        (folder / litter).write_text("x")
    monkeypatch.chdir(folder)
    pantry = read_pantry(Path())
    assert (pantry.title, names(pantry)) == (
        "Klasse 2.b",
        ["Ei", "Löffel", "pine cone", "Salz, grob"],
    )
    assert pantry.notes == ['.: skipped "Ei.mov", which is not a picture.']


@pytest.mark.parametrize(
    ("stems", "understood"),
    [
        (["1 Ei", "2. Hut", "3-Ball", "4_Uhr"], ["Ei", "Hut", "Ball", "Uhr"]),
        (
            ["1 cent", "2 euros", "5 pence", "10 cents"],
            ["1 cent", "2 euros", "5 pence", "10 cents"],
        ),
        (["1 dot", "2 bars", "3 stars", "4 fish"], ["1 dot", "2 bars", "3 stars", "4 fish"]),
    ],
)
def test_numbers_that_only_put_files_in_order_are_dropped(tmp_path, stems, understood):
    folder = fill(tmp_path / "things", [f"{stem}.png" for stem in stems])
    assert names(read_pantry(folder)) == understood


@pytest.mark.parametrize(
    "files",
    [
        ["WhatsApp Image 2026-12-29 at 18.30.11.jpeg", "PXL_20261229_183011123.MP.jpg"],
        ["IMG_0001.jpg", "IMG_E0001.jpg", "IMG-20261229-WA0003.jpg", "_DSC0042.jpg"],
        ["20261229_183011.jpg", "Scan 1.png", "P1010001.jpg", "Foto 03.10.26, 09 15 22.jpg"],
        ["image.png", "image.jpg", "image (2).png", "3F2504E0-4F89-11D3-9A0C-0305E82C3301.jpg"],
        ["Adobe Scan 29 Dec 2026.jpg", "Pasted Graphic 2.png", "2026-12-29.jpg", "KIMG0012.jpg"],
        ["The very big dinosaur that Grandma gave us.png", "🦆.png"],
    ],
    ids=range(6),
)
def test_a_file_name_that_is_made_up_or_too_long_gives_a_card_with_no_name(tmp_path, files):
    named = ["Duck 2026-12-29", "Lego 6020", "Photo", "R2-D2"]
    folder = fill(tmp_path / "things", [*files, *(f"{name}.png" for name in named)])
    things = decode(encode(read_pantry(folder)), folder).things
    assert sorted(thing.name for thing in things) == [""] * len(files) + named


@pytest.mark.parametrize("name", ["Duck.jpg", "Duck.gif"])
def test_a_single_picture_is_told_to_go_in_a_folder(cli, tmp_path, name):
    draw(tmp_path / name)
    refused = cli("check", name)
    assert (refused.returncode, "put it in a folder" in refused.stderr) == (2, True)


def test_a_fault_in_a_folder_names_its_file(tmp_path):
    folder = fill(tmp_path / "things", ["Ei.jpg", "Ei.png", "Hut.gif"])
    with pytest.raises(SoupError) as refusal:
        read_pantry(folder)
    unusable, repeated, too_few = str(refusal.value).splitlines()
    assert 'Ei.png: the name "Ei" is repeated from Ei.jpg' in repeated
    assert "Hut.gif is no PNG" in unusable
    assert "too few pictures" in too_few


def test_check_draws_a_preview_and_build_names_the_things(cli, tmp_path):
    fill(tmp_path / "Toys", ["Ball.png", "Cup.png", "Kite.png", "Κύβος.png"])
    checked = cli("check", "Toys", "--preview", "cards.png")
    assert (checked.returncode, checked.stdout.splitlines()[1].split()) == (
        0,
        ["1.", "Ball", "Ball.png"],
    )
    with Image.open(tmp_path / "cards.png") as preview:
        assert len(preview.getcolors(1 << 24)) > 2
    assert "would become a card" in cli("check", "Toys", "--preview", "Toys/cards.png").stderr
    assert (
        '"Toys" has 4 things: Ball, Cup, Kite, Κύβος.'
        in cli("build", "out", "--pantry", "Toys").stderr
    )
    assert (tmp_path / "out/pantries/toys.pantry").exists()


def test_check_takes_a_language_and_says_once_what_it_assumed_and_skipped(cli, tmp_path):
    (tmp_path / "a.csv").write_text("Назва;Фото\nЛожка;\nЇжак;\nСіль;\nРіг;", encoding="cp1251")
    checked = cli("check", "a.csv", "--language", "UK")
    assert " 1. Ложка " in checked.stdout
    assumed, skipped = checked.stderr.splitlines()
    assert "Windows-1251" in assumed
    assert skipped.startswith('a.csv, line 1: skipped "Назва;Фото", a header')
    assert "Use one of en, de, es, fr, pl, uk." in cli("check", "a.csv", "--language", "xx").stderr


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("\n" * 65000, "too few rows"),
        ("Cup\nBall\nHat\nEgg,\x1b[2J.png", "is missing"),
        ("Cup\nBall\nHat\nEgg\x1b]0;x\x07", "U+001B"),
        ("\x1b[2Jtoys:\nCup\nBall\nHat\nEgg;\x1b[2J", "skipped"),
    ],
    ids=range(4),
)
def test_bad_input_gets_a_plain_answer(cli, tmp_path, content, said):
    (tmp_path / "a.txt").write_text(content)
    checked = cli("check", "a.txt")
    assert said in checked.stderr
    assert "\x1b" not in checked.stdout + checked.stderr
