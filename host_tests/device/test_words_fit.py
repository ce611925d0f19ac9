"""Every screen in every language, and that the proofreading notices each kind of fault."""

from dataclasses import replace

import pytest

from pocket_soup.languages.catalogue import Language, language_codes
from pocket_soup.languages.device import _encode
from pocket_soup.pantry.reading import pantry_files
from workshop.robot.monster import Referee
from workshop.words.english import sentences, template
from workshop.words.faults import faults
from workshop.words.proofs import read_proofs
from workshop.words.sheet import proof_sheet
from workshop.words.walk import proving, walk


def undrawn(proofs, code):
    drawn = {each.english for proof in proofs if proof.code == code for each in proof.paragraphs}
    return [sentence for sentence in sentences(template()) if sentence not in drawn]


def test_every_sentence_is_drawn_in_every_language_and_fits(micropython):
    proofs = walk()
    assert faults(proofs) == [], "run: make words"
    for code in language_codes():
        assert undrawn(proofs, code) == [], "let workshop/words/walk.py pass these"


def test_a_bad_translation_is_noticed_and_drawn_in_red(micropython):
    spoilt = {
        "Stone Soup": "Σούπα",
        "Monster Soup": "Monsterzutatensuppentopf",
        "Records": "Rekorden A",
        "Start": "This is far too much to say on one line",
        "Big (rulebook)": "As big as the rules say, jolly big",
        "Cat": "Fine",
        "Not saving": "Speichert nicht",
        "Throw away this game?": "gggggggggggggggg ÉÉÉÉÉÉÉÉÉÉÉÉ",
    }
    language = Language({key: (text,) for key, text in spoilt.items()}, {}, (0,) * 200)
    with proving(files={"soup/languages/xx.words": _encode("xx", language)}) as device:
        device.start("Stone", Pot="Big")
        device.tap("b")
        device.choose("Quit game")
        device.change(flash_fails=True)
        device.answer("Yes")
        device.go_home()
        device.tap("right right right")
        proofs = [proof for proof in read_proofs(device.console) if proof.code == "xx"]
    assert faults(proofs) == [
        'xx: "As big as the rules say, jolly big" is clipped',
        'xx: "Monsterzutatensuppentopf" has a word that is cut, to fit 75 pixels',
        'xx: "Rekorden A" leaves one letter on a line',
        'xx: "Speichert nicht" runs into a picture',
        'xx: "This is far too much to say on one line" needs 2 lines, and has 1 of 109 pixels',
        'xx: "gggggggggggggggg ÉÉÉÉÉÉÉÉÉÉÉÉ" has an accent that runs into the line above',
        'xx: "Σούπα" has the letter "Σ", which the font lacks',
    ]
    assert "Fastest find" in undrawn(proofs, "xx") and "Cat" not in undrawn(proofs, "xx")

    sound = [proof for proof in proofs if not faults([proof])]
    assert len(proof_sheet(proofs).getcolors()) == len(proof_sheet(sound).getcolors()) + 1
    doubled = replace(
        sound[0], paragraphs=[sound[0].paragraphs[0], replace(sound[0].paragraphs[0])]
    )
    assert faults([doubled])[0].endswith("runs into other words")


@pytest.mark.parametrize(
    ("name", "emoji", "broken"),
    [
        ("Tannenzapfen", "", ("Tannen", "zapfen")),
        ("Tannenzapfen", "🌲", ("Tannenzapfen",)),
        ("Tannen\xadzapfen", "", ("Tannen-", "zapfen")),
    ],
)
def test_a_long_name_never_leaves_one_letter_on_a_line(micropython, tmp_path, name, emoji, broken):
    rows = [f"{name},{emoji}", "Kastanienschale", "Schneckenhaus", "Eichelhütchen"]
    (tmp_path / "Wald.txt").write_text("\n".join(rows), encoding="utf-8")
    with proving(files=pantry_files([tmp_path / "Wald.txt"])) as device:
        device.start("Monster", Pantry="Wald")
        Referee(device).play([(1, 0), (2, 0), (3, 0), (4, 0)])
        proofs = read_proofs(device.console)
    paragraphs = [each for proof in proofs for each in proof.paragraphs if not each.english]
    layouts = {tuple(line.text for line in each.lines) for each in paragraphs}
    assert broken in layouts
    assert [lines for lines in layouts if len(lines) > 1 and min(map(len, lines)) < 3] == []
