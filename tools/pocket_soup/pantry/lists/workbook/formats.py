"""A cell's value as its number format shows it: 0.1 as £0.10, and 46385 as 29 Dec."""

import re
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from openpyxl.styles.numbers import is_date_format

# A file leaves these to the computer that shows it, so the language stands in for that.
_SHORT_DATES = ("mm-dd-yy", "m/d/yy")
_DOTTED_DATE_LANGUAGES = ("de", "pl", "uk")
_PIECE = re.compile(
    r'(?i)"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|y+|m+|d+|h+|s+'
    r"|(?:[#0?]+ +)?[#0?]+/[#?\d]+|e[+-]0+|[#0?.][#0?.,]*|.",
    re.DOTALL,
)
_DIGITS = re.compile(r"\.?[#0?].*")
_CONDITION = re.compile(r"\[([<>=]+)(-?\d+(?:\.\d+)?)\]")
_DAY_0 = date(1899, 12, 30)
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def shown(value: object, code: str, language: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    sections: list[list[str]] = [[]]  # For a positive number, a negative one, zero and text.
    for piece in _PIECE.findall(code):
        if piece == ";":
            sections.append([])
        else:
            sections[-1].append(piece)
    if not isinstance(value, int | float):
        pieces = sections[-1] if len(sections) == 4 or "@" in sections[-1] else ["@"]
        return "".join(str(value) if piece == "@" else _literal(piece) for piece in pieces)
    if code in _SHORT_DATES:
        code = "dd.mm.yyyy" if language in _DOTTED_DATE_LANGUAGES else "dd/mm/yyyy"
        return _date(value, _PIECE.findall(code))
    if is_date_format(code):
        return _date(value, sections[0])
    if any(map(_CONDITION.fullmatch, sections[0])):
        chosen = next((each for each in sections if _holds(value, each)), ["General"])
        return "-" * (value < 0) + _number(abs(value), chosen, language)
    at = 1 if value < 0 else 2 if value == 0 else 0
    if at < len(sections) and "@" not in sections[at]:
        return _number(abs(value), sections[at], language)
    return "-" * (value < 0) + _number(abs(value), sections[0], language)


def _holds(value: float, section: list[str]) -> bool:
    """Tell whether a section is for this value, by a condition such as [<=1] or by having none."""
    conditions = filter(None, map(_CONDITION.fullmatch, section))
    return all(
        ("<" if value < float(limit) else ">" if value > float(limit) else "=") in signs
        for signs, limit in (each.groups() for each in conditions)
    )


def _literal(piece: str) -> str:
    if piece.startswith("[$"):  # A currency, then its country.
        return piece[2:-1].partition("-")[0]
    if piece[0] in "[*":
        return ""
    return " " if piece[0] == "_" else piece.strip('"').removeprefix("\\")


def _number(value: float, pieces: list[str], language: str) -> str:
    marks = {} if language == "en" else str.maketrans(".,", ",." if language in "de es" else ", ")
    number = Decimal(f"{value:.15g}") * 100 ** pieces.count("%")
    figures = [at for at, piece in enumerate(pieces) if _DIGITS.fullmatch(piece)]
    texts = list(map(_literal, pieces))
    for at, piece in enumerate(pieces):
        if piece.lower() in ("general", "@"):
            texts[at] = f"{value:.11g}".upper().translate(marks)
        elif piece.upper().startswith(("E+", "E-")):
            power = number.adjusted() if number else 0
            number, texts[at] = number.scaleb(-power), f"E{power:+0{len(piece) - 1}}"
    for at in reversed(figures[1:]):  # As in 00-00, each takes its share of the last digits.
        number, last = _ROUNDING.divmod(number, 10 ** len(pieces[at]))
        texts[at] = _decimal(last, "0" * len(pieces[at]))
    for at in figures[:1]:
        write = _fraction if "/" in pieces[at] else _decimal
        texts[at] = write(number, pieces[at]).translate(marks)
    return "".join(texts)


def _decimal(number: Decimal, pattern: str) -> str:
    thousands = len(pattern) - len(pattern.rstrip(","))
    before, point, after = pattern.rstrip(",").partition(".")
    rounded = _ROUNDING.quantize(number / 1000**thousands, Decimal(10) ** -len(after))
    whole, _, part = f"{rounded:{',' * (',' in before)}f}".partition(".")
    return (
        whole.lstrip("0").zfill(before.count("0"))
        + point
        + part.rstrip("0").ljust(after.count("0"), "0")
    )


def _fraction(number: Decimal, pattern: str) -> str:
    below = pattern.partition("/")[2]
    whole = int(number) if " " in pattern else 0
    if below.isdigit() and int(below):
        top, bottom = round((number - whole) * int(below)), int(below)
    else:
        nearest = Fraction(number - whole).limit_denominator(10 ** len(below) - 1)
        top, bottom = nearest.as_integer_ratio()
    if " " in pattern and top in (0, bottom):
        return str(whole + top // bottom)
    return f"{whole or ''} {top}/{bottom}"


def _date(days: float, pieces: list[str]) -> str:
    if not 0 <= days < 2_958_465:  # The year 9999 is the last.
        return "####"
    when = _DAY_0 + timedelta(days)
    hours, seconds = divmod(round(days * 86400), 3600)
    codes = [piece.lower() for piece in pieces]
    hour = (hours - 1) % 12 + 1 if "am/pm" in codes else hours % 24
    numbers = {"d": when.day, "m": when.month, "h": hour, "s": seconds % 60}
    words = {"ddd": "%a", "dddd": "%A", "mmm": "%b", "mmmm": "%B", "yy": "%y", "yyyy": "%Y"}
    units = [
        (at, code.lstrip("[")[0]) for at, code in enumerate(codes) if re.match(r"\[?[ymdhs]", code)
    ]
    texts = list(map(_literal, pieces))
    for index, (at, unit) in enumerate(units):
        code = codes[at]
        before, after = units[index - 1][1] * bool(index), units[index + 1 : index + 2]
        if code in words:
            texts[at] = when.strftime(words[code])
        elif code in ("[h]", "[hh]"):
            texts[at] = str(hours)
        elif unit == "m" and (before == "h" or (after and after[0][1] == "s")):  # Not the month.
            texts[at] = str(seconds // 60).zfill(len(code.strip("[]")))
        elif code[0] in numbers:
            texts[at] = str(numbers[unit]).zfill(len(code))
    noon = "PM" if hours % 24 >= 12 else "AM"
    return "".join(noon if text.lower() == "am/pm" else text for text in texts)
