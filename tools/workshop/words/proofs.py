"""Reading the proofs that the boards print."""

import json
import re
from dataclasses import dataclass

from pocket_soup.font import LETTERS

_PROOF = re.compile(r"^Proof (\S+) (\w+) (\w+) (.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Line:
    text: str
    middle: int
    top: int  # Of its capitals.
    ink: int
    scale: int


@dataclass(frozen=True)
class Paragraph:
    english: str  # Empty for the family's own words.
    text: str
    box: list[int]  # x, y, width, height
    lines: list[Line]


@dataclass(frozen=True)
class Proof:
    code: str
    frame: bytes
    bare: bytes  # The frame without its paragraphs.
    paragraphs: list[Paragraph]


def read_proofs(printed: str) -> list[Proof]:
    return [
        Proof(code, bytes.fromhex(frame), bytes.fromhex(bare), _paragraphs(notes))
        for code, frame, bare, notes in dict.fromkeys(_PROOF.findall(printed))
    ]


def _paragraphs(notes: str) -> list[Paragraph]:
    return [
        Paragraph(english, text, box, [Line(_spelt(places), *rest) for places, *rest in lines])
        for english, text, box, lines in json.loads(notes)
    ]


def _spelt(places: list[int]) -> str:
    return "".join(LETTERS[place] for place in places)
