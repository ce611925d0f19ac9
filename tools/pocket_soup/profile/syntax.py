"""Parsing TOML as people type it: with a phone's or a word processor's quotes, or with none."""

import re
import tomllib
from typing import Any

from pocket_soup.errors import SoupError
from pocket_soup.profile.values import shortened, toml_text

_MOST_MARKS = 100  # tomllib recurses on brackets, and takes quadratic time on dotted keys.
_LONGEST_WORD = 100

_CURLY = "“”„‟‘’‚‛«»‹›″′＂＇「」"
_ODD_SPACE = re.compile(r"[^\S\n\t ]")
_FENCE = re.compile(r"(?m)^```.*")  # It comes along when a profile is copied from a chat.
_LONG_STRING = r'"""[\s\S]*?"""|' + r"'''[\s\S]*?'''"
_STRING = r'"(?:[^"\\\n]|\\.)*+"|' + r"'[^'\n]*+'"
_NUMBER = r"[+-]?(?:0|[1-9][0-9_]*)(?:\.[0-9]+)?(?:e[+-]?[0-9]+)?|0[xob][0-9a-fA-F_]+"
_COMMENT = r"[ \t]*+(?:#.*)?"
_ENTRY = re.compile(rf"(?m)^([ \t]*+[\w.-]++[ \t]*+=[ \t]*+)({_LONG_STRING}|.*)")
_SOUND = re.compile(rf"(?:{_LONG_STRING}|{_STRING}|{_NUMBER}|true|false|){_COMMENT}")
_QUOTED = re.compile(rf"""["'{_CURLY}](.*?)["'{_CURLY}]{_COMMENT}""")
_BARE = re.compile(r"(\w[^#=]*+)(?:#.*)?")
_PROSE = re.compile(rf"""{_LONG_STRING}|{_STRING}|["'#].*""")


def parse(text: str, origin: str) -> dict[str, Any]:
    text = _FENCE.sub("", _ODD_SPACE.sub(" ", text))
    text = _ENTRY.sub(lambda entry: entry[1] + _mended(entry[2]), text)
    _check_limits(text, origin)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, at, place = str(error).rpartition(" (at ")
        raise SoupError(
            f"{origin} is not valid TOML: {shortened(cause, 100)}{at}{place}. "
            'Write each line as key = value, with text in quotes: sda = "GPIO21".'
        ) from error


def _mended(value: str) -> str:
    if _SOUND.fullmatch(value):
        return value
    if quoted := _QUOTED.fullmatch(value):
        return '"' + re.sub(r'(?<!\\)"', r'\\"', quoted[1].strip()) + '"'
    if bare := _BARE.fullmatch(value):
        return toml_text(bare[1].strip())
    return re.sub(f"[{_CURLY}]", '"', value)  # In a list, or past mending.


def _check_limits(text: str, origin: str) -> None:
    marks = 0
    skeleton = _PROSE.sub(lambda prose: " " + "\n" * prose[0].count("\n"), text)
    for number, line in enumerate(skeleton.split("\n"), 1):
        marks += sum(map(line.count, "[{."))
        if marks > _MOST_MARKS:
            fault = f"it nests too deeply, with over {_MOST_MARKS} brackets and dots"
        elif any(len(word) > _LONGEST_WORD for word in re.findall(r"\w+", line)):
            fault = f"a number or key is over {_LONGEST_WORD} characters long"
        else:
            continue
        raise SoupError(f"{origin}, line {number}: {fault}. Check that it is the right file.")
