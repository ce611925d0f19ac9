"""The `--language` option, and the languages that it takes."""

from typing import Annotated

import typer

from pocket_soup.errors import SoupError
from pocket_soup.languages.catalogue import ENGLISH as ENGLISH
from pocket_soup.languages.catalogue import language_codes


def _known(code: str | None) -> str | None:
    if code is not None and code.lower() not in language_codes():
        raise SoupError(f'There is no language "{code}". Use one of {", ".join(language_codes())}.')
    return code and code.lower()


_OPTION = typer.Option(
    "--language",
    metavar="|".join(language_codes()),
    callback=_known,
    help="The language to play in. A list that is not Unicode is read in its code page.",
)
Language = Annotated[str, _OPTION]
OptionalLanguage = Annotated[str | None, _OPTION]
