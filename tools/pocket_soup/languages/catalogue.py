"""Finding and reading a language's .po file, and refusing one that would go wrong in play."""

import gettext
import io
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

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


def parse(path: Path, content: bytes) -> Catalog:
    """Babel forgives a lost quotation mark by losing a letter, so each line is checked first."""
    lines = []
    for number, raw in enumerate(content.splitlines(), 1):
        try:
            lines.append(unicodedata.normalize("NFC", raw.decode("utf-8-sig")).strip())
        except UnicodeDecodeError:
            raise _refusal(path, number, "this is not UTF-8. Save the file as UTF-8") from None
        if not _LINE.fullmatch(lines[-1]):
            cause = 'expected a keyword and "text in quotes", with \\" for a quote inside it'
            raise _refusal(path, number, cause)
    try:
        return read_po(io.StringIO("\n".join(lines)), abort_invalid=True)
    except PoFileError as error:
        cause = str(error).removesuffix(f" on {error.lineno}")
        if "num_plurals" in cause:
            cause = f"too many plural forms: the header says nplurals={error.catalog.num_plurals}"
        raise _refusal(path, error.lineno + 1, cause) from error
    except (ValueError, IndexError) as error:
        raise _refusal(path, 1, f"the header cannot be read ({error})") from error


@cache
def _language(path: Path, content: bytes) -> Language:
    catalog = parse(path, content)
    language = Language({}, {}, _plural_rule(path, content, catalog))
    for message in catalog:
        english, forms = _forms(message.id), _forms(message.string or "")
        if not message.id or message.fuzzy or not any(forms):
            continue
        if cause := _fault(message, english[0], forms):
            raise _refusal(path, message.lineno or 1, cause)
        if message.context == PAGE:
            language.page[english[0]] = forms[0]
        else:
            language.device[english[0]] = forms
    language.device.setdefault(OWN_NAME, (path.stem.upper(),))  # Or two would be called English.
    return language


def _fault(message: Message, english: str, forms: tuple[str, ...]) -> str:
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
        if message.context != PAGE and (strange := set(form) - set(letters)):
            letter = min(strange)
            return f'the device\'s font lacks {letter!r} (U+{ord(letter):04X}), in "{form}"'
    return ""


def _plural_rule(path: Path, content: bytes, catalog: Catalog) -> tuple[int, ...]:
    line = content.partition(b"Plural-Forms")[0].count(b"\n") + 1
    try:
        rule: Callable[[int], int] = gettext.c2py(catalog.plural_expr)
        forms = tuple(rule(number) for number in range(COUNTED_TO))
    except (ValueError, ArithmeticError) as error:
        raise _refusal(path, line, f"the plural rule cannot be worked out ({error})") from error
    if not set(forms) <= set(range(catalog.num_plurals)):
        cause = f"the plural rule gives form {max(forms)}, but nplurals={catalog.num_plurals}"
        raise _refusal(path, line, cause)
    return forms


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _refusal(path: Path, line: int, cause: str) -> SoupError:
    return SoupError(f"{path}, line {line}: {cause}.")
