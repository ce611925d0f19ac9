"""The languages as a script for the browser page."""

import json

from pocket_soup.languages.catalogue import ENGLISH, OWN_NAME, language_codes, read_language


def page_script(choice: str | None) -> bytes:
    """`choice` is the installer's, as the device's file would hold it."""
    languages = {ENGLISH: {"name": OWN_NAME, "words": dict[str, str]()}}
    for code in language_codes()[1:]:
        language = read_language(code)
        languages[code] = {"name": language.name, "words": language.page}
    return (
        f"const LANGUAGES = {json.dumps(languages)};\nconst INSTALLED = {json.dumps(choice)};\n"
    ).encode()
