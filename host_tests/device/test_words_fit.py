"""Every screen in every language, and that the proofreading notices each kind of fault."""

from dataclasses import replace

import pytest

from pocket_soup.languages.catalogue import Language, language_codes
from pocket_soup.languages.device import _encode
from pocket_soup.pantry.reading import pantry_files
from workshop.art.stored import pantry_pictures
from workshop.robot.monster import Referee, read_recipe
from workshop.words.english import sentences, template
from workshop.words.faults import faults
from workshop.words.proofs import read_proofs
from workshop.words.sheet import proof_sheet
from workshop.words.walk import proving, walk

# These are only spoken, by the page, or only fill a gap in another sentence.
NEVER_DRAWN_ALONE = {
    "A picture",
    "A pair!",
    "{name}, your turn!",
    "Keep the stone, or use it?",
    "The soup is ready. Everybody wins!",
    "{name}, how many did you find?",
    "A crown for: {name}!",
    *(f"{colour} monster" for colour in ("Green", "Blue", "Red", "Yellow")),
    *("Up", "Down", "Left", "Right"),
    "Battery: {bars} of {most}",  # The chip that measures so goes only with a colour panel.
}


def undrawn(proofs, code):
    """Return the sentences of a one-bit board that no proof has."""
    drawn = {each.english for proof in proofs if proof.code == code for each in proof.paragraphs}
    english = template()
    return [
        sentence
        for sentence in sentences(english)
        if sentence not in drawn | NEVER_DRAWN_ALONE
        and any("/colour/" not in file for file, _ in english[sentence].locations)
    ]


@pytest.mark.long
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
    "rows",
    [
        "🦆 Duck|🚗 Car|🎲 Die|clothes peg",
        "🦆 Duck|🚗 Car|A clothes peg of wood|Grandma’s wooden spoon",
        "Tannen\xadzapfen|Kastanienschale|Schneckenhaus|Eichelhütchen",
    ],
    ids=["one name", "two names", "four names"],
)
def test_long_names_push_no_picture_out_of_the_recipe_and_no_word_is_cut(
    micropython, tmp_path, rows
):
    (tmp_path / "Wald.txt").write_text(rows.replace("|", "\n"), encoding="utf-8")
    files = pantry_files([tmp_path / "Wald.txt"])
    pictured = [name for name, (small, _) in pantry_pictures(*files.values()).items() if small]
    with proving(files=files) as device:
        device.start("Monster")
        referee = Referee(device)
        for number in (1, 2, 3):
            referee.play_round((number, 0), 100)
        for move in referee.round_moves((4, 0), 100):
            if move in ("ready", "search", "stopped", "scoring"):
                assert sorted(read_recipe(device.screen, *files.values())) == sorted(pictured)
        proofs = read_proofs(device.console)
    assert faults(proofs) == []
