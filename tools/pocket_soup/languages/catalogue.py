"""Finding and reading a language's .po file, and refusing one that would go wrong in play."""

import gettext
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import polib

from pocket_soup.errors import SoupError
from pocket_soup.font import LETTERS
from pocket_soup.paths import FIRMWARE

ENGLISH = "en"
OWN_NAME = "English"  # Each language puts its own name for this sentence.
PAGE = "page"  # The msgctxt of the browser page's sentences.
FOLDER = FIRMWARE / "languages"
COUNTED_TO = 200  # From there on, a number takes the form of 100 plus its last two digits.
CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})?")

_LINE = re.compile(r'(#.*|(msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)?\s*"([^"\\]|\\.)*")?')
_FIELD = re.compile(r"\{[^{}]*\}|[{}]")
_PLURAL_RULE = re.compile(r"nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]+)")
_ENGLISH_RULE = "nplurals=2; plural=(n != 1);"
_SOFT_HYPHEN = "\xad"


@dataclass(frozen=True)
class Language:
    """The finished translations, by their English. A sentence with a number has several forms."""

    device: dict[str, tuple[str, ...]]
    page: dict[str, str]
    form_of_number: tuple[int, ...]

    @property
    def name(self) -> str:
        return self.device[OWN_NAME][0]


def language_codes() -> list[str]:
    """Return English, which the firmware is written in, and one code for each catalogue."""
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("[!.]*.po"))]


def read_language(code: str) -> Language:
    path = FOLDER / f"{code}.po"
    if not CODE.fullmatch(code):
        raise SoupError(f"{path}: name the file by its language's code, like it.po or pt-br.po.")
    return _language(path, path.read_bytes())


def checked_text(path: Path, content: bytes) -> str:
    """A .po reader forgives a lost quotation mark by losing a letter, so each line is checked."""
    lines = []
    for number, raw in enumerate(content.splitlines(), 1):
        try:
            lines.append(unicodedata.normalize("NFC", raw.decode("utf-8-sig")).strip())
        except UnicodeDecodeError:
            raise _refusal(path, number, "this is not UTF-8. Save the file as UTF-8") from None
        if not _LINE.fullmatch(lines[-1]):
            cause = 'expected a keyword and "text in quotes", with \\" for a quote inside it'
            raise _refusal(path, number, cause)
    return "\n".join(lines)


@cache
def _language(path: Path, content: bytes) -> Language:
    text = checked_text(path, content)
    try:
        catalogue = polib.pofile(text + "\n")
    except OSError as error:  # What polib raises for a keyword out of its place.
        raise SoupError(f"{path}: {error}.") from error
    count, form_of_number = _plural_rule(path, content, catalogue)
    language = Language({}, {}, form_of_number)
    for entry in catalogue:
        plurals = entry.msgstr_plural
        if entry.obsolete or entry.fuzzy or not (entry.msgstr or any(plurals.values())):
            continue
        forms = tuple(plurals.get(n, "") for n in range(count)) if plurals else (entry.msgstr,)
        if cause := _fault(entry, forms):
            line, lines = entry.linenum or 1, text.split("\n")
            while not lines[line - 1].startswith("msgid"):  # An entry begins with its notes.
                line += 1
            raise _refusal(path, line, cause)
        if entry.msgctxt == PAGE:
            language.page[entry.msgid] = forms[0]
        else:
            language.device[entry.msgid] = forms
    language.device.setdefault(OWN_NAME, (path.stem.upper(),))  # Or two would be called English.
    return language


def _fault(entry: polib.POEntry, forms: tuple[str, ...]) -> str:
    english = entry.msgid
    if len(entry.msgstr_plural) > len(forms):
        return f"too many plural forms: the header says nplurals={len(forms)}"
    if not all(forms):
        lacking = forms.index("")
        return f'"{english}" needs {len(forms)} plural forms, and lacks msgstr[{lacking}]'
    fields = set(_FIELD.findall(english))
    letters = LETTERS + _SOFT_HYPHEN
    for form in forms:
        given = set(_FIELD.findall(form))
        if unknown := given - fields:
            known = " and ".join(sorted(fields)) or "none"
            return f'"{form}" has the unknown field {min(unknown)}. The English has {known}'
        if lost := fields - given:
            return f'"{form}" lacks the field {min(lost)}'
        if entry.msgctxt != PAGE and (strange := set(form) - set(letters)):
            letter = min(strange)
            return f'the device\'s font lacks {letter!r} (U+{ord(letter):04X}), in "{form}"'
    return ""


def _plural_rule(
    path: Path, content: bytes, catalogue: polib.POFile
) -> tuple[int, tuple[int, ...]]:
    """Return how many forms there are, and the form that each number takes."""
    line = content.partition(b"Plural-Forms")[0].count(b"\n") + 1
    header = _PLURAL_RULE.search(catalogue.metadata.get("Plural-Forms", _ENGLISH_RULE))
    if not header:
        raise _refusal(path, line, f"write the plural rule like {_ENGLISH_RULE}")
    try:
        rule: Callable[[int], int] = gettext.c2py(header[2])
        forms = tuple(rule(number) for number in range(COUNTED_TO))
    except (ValueError, ArithmeticError) as error:
        raise _refusal(path, line, f"the plural rule cannot be worked out ({error})") from error
    if not set(forms) <= set(range(count := int(header[1]))):
        raise _refusal(path, line, f"the plural rule gives form {max(forms)}, but nplurals={count}")
    return count, forms


def _refusal(path: Path, line: int, cause: str) -> SoupError:
    return SoupError(f"{path}, line {line}: {cause}.")
