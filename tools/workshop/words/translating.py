"""A translator's round: refresh the catalogues, draw their proofs, and say what is left to do."""

from pathlib import Path

from babel.messages import Catalog

from pocket_soup.languages.catalogue import ENGLISH, FOLDER, PAGE, read_language
from pocket_soup.virtual.launch import require_virtual_board
from workshop.words.english import sentences, template
from workshop.words.faults import faults
from workshop.words.refresh import refreshed
from workshop.words.sheet import proof_sheet
from workshop.words.walk import walk

_MOST_LISTED = 10


def prove(codes: list[str], folder: Path) -> bool:
    """Write a sheet of proofs for each language, and return whether everything fits."""
    english = template()
    for code in codes:
        if code != ENGLISH:
            (FOLDER / f"{code}.po").write_bytes(refreshed(code, english).encode())
            lacking = untranslated(code, english)
            print(f"{FOLDER / code}.po: {len(lacking)} sentences to translate", flush=True)
            for sentence in lacking if len(lacking) <= _MOST_LISTED else ():
                print(f"  {sentence}")
    require_virtual_board("words")
    proofs = [proof for proof in walk() if proof.code in codes]
    folder.mkdir(parents=True, exist_ok=True)
    for code in codes:
        proof_sheet(proof for proof in proofs if proof.code == code).save(folder / f"{code}.png")
        print(f"Drew {folder / code}.png")
    found = faults(proofs)
    print("\n".join(found) or "Everything fits.")
    return not found


def untranslated(code: str, english: Catalog) -> list[str]:
    """Return the sentences that would fall back to English."""
    language = read_language(code)
    device = [each for each in sentences(english) if each not in language.device]
    return device + [each for each in sentences(english, PAGE) if each not in language.page]
