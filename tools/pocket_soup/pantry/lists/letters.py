"""Telling from a list's names that its text was saved with other letters than it was read with."""

import regex

from pocket_soup.pantry.model import Thing
from pocket_soup.pantry.remarks import Remarks, quote
from pocket_soup.textfile import CODE_PAGES

# What no name has, and a wrong code page makes of a letter with an accent.
_WRONG = regex.compile(
    r"""(?V1) (?(DEFINE) (?P<sign> [[^\p{L}\p{ASCII}\xad]ˆ] ) )
    # A sign that is no punctuation: in a word (G¹bka), before one (£ódka) or after one (Stó³).
      \p{L} (?! [’´·] | –\p{Lu} ) (?&sign) \p{L}
    | (?<! \p{L} ) (?! [’•°½¡] | ¿.*\? | [«»„“”‚‘].*[«»“”‘’] ) (?&sign) \p{L}
    | \p{L} (?! [«»“”’‘…®™°²] | (?<=m)³ ) (?&sign) (?! \p{L} )
    # An apostrophe where English and French have none: Ma’z.
    | (?i: (?<= \p{Latin} ) (?<! [sno] | ‘.* ) ’ (?! [aeiouyhéèêâîœ] | (s|t|d|m|n’|ll|re|ve)\b ) )
    # A capital inside a word (BŠr), or two alphabets (Lцffel).
    | \p{Ll} [\p{Lu}--\p{ASCII}] | \p{L} [\p{Lu}--\p{ASCII}] \p{Ll}
    | [\p{L}--\p{Cyrillic}] \p{Cyrillic} | \p{Cyrillic} [\p{L}--\p{Cyrillic}]
    # A letter of no language that the device speaks (Cuillčre), or a run of accents (Ëîæêà).
    | [[ƒðþýÐÞÝ\p{Cyrillic}\u0100-\u017f]--[А-яЁёІіЇїЄєҐґĄąĆćĘęŁłŃńŚśŹźŻżŒœŠšŽžŸ]]
    | [À-Þà-ÿ]{3} | [\p{Latin}--[\p{ASCII}ßóżŻłźć]]{3}
    # A letter where its language never puts it: Lšffel, Miœ, Koñ, Byæ, Rêka, Îuf, çrbol; Pińa, Tźr.
    | [\p{Latin}--[aeiouyäöüAEIOUY]] [šž] [^\Waeiouyäöü] | œ \b | [Œœ] [^uiUIdDsS] | Î [ui]
    | ñ (?! [aeiouáéíóú] ) | [aeiouyó] æ | ê (?! ch | [tmplnvqs] ) | \b çr
    | (?i: [ćńśź] [aeiouy] | [^\Waeiouyąęódz] ź | [^\Waeiouyąęódzwr] ś )
    """,
    regex.VERBOSE,
)


def check_letters(things: list[Thing], page: int | None, remarks: Remarks) -> None:
    """Refuse names with wrong letters. `page` is the code page that had to be assumed, if any."""
    for thing in things:
        if _was_utf8(thing.name):
            cure = "Type it again: a program once opened this UTF-8 file as something else"
        elif page and _WRONG.search(thing.name):
            cure = _cure(" ".join(each.name for each in things).encode(f"cp{page}", "replace"))
        else:
            continue
        raise remarks.refusal(thing.line, f"{quote(thing.name)} has wrong letters. {cure}")
    if page:
        remarks.note(0, f"it is not Unicode, so its letters were read as Windows-{page}")


def _was_utf8(name: str) -> bool:
    try:
        return name.encode("cp1252").decode() != name
    except UnicodeError:
        return False


def _cure(names: bytes) -> str:
    for language, own_letters in (("pl", "ąćęłńóśźż"), ("uk", r"а-щьюяєіїґ")):
        text = names.decode(f"cp{CODE_PAGES[language]}", "replace")
        if not (_WRONG.search(text) or regex.search(rf"(?i)[^\p{{ASCII}}’{own_letters}]", text)):
            return f"Give --language {language}, or save it as UTF-8"
    return "Save it as UTF-8"
