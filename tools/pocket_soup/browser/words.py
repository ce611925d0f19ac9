"""Each page's own sentences: finding them, and the script that holds their translations."""

import json
import re
from html.parser import HTMLParser

from pocket_soup.browser.scripts import PAGE, PAGES, START, modules_of
from pocket_soup.languages.catalogue import ENGLISH, OWN_NAME, language_codes, read_language

_SPOKEN_ATTRIBUTES = ("aria-label", "title", "alt", "placeholder")  # As in language.js.
_MARKED = re.compile(r'\b(?:say|N_)\(\s*("(?:[^"\\]|\\.)*")')


def sentences_of(page: str) -> list[str]:
    markup = _Markup()
    markup.feed((PAGE / PAGES[page]).read_text(encoding="utf-8"))
    scripts = [(PAGE / START).read_text(encoding="utf-8"), *modules_of(page).values()]
    marked = [json.loads(literal) for script in scripts for literal in _MARKED.findall(script)]
    # A, B and the arrows are the same everywhere.
    return [each for each in markup.sentences + marked if re.search(r"[^\W\d]{2}", each)]


def words_script(page: str, named: str | None) -> bytes:
    """`named` is the language that the site starts in, as the device's file would hold it."""
    wanted = set(sentences_of(page))
    languages = {ENGLISH: {"name": OWN_NAME, "sentences": dict[str, str]()}}
    for code in language_codes()[1:]:
        language = read_language(code)
        sentences = {english: text for english, text in language.page.items() if english in wanted}
        languages[code] = {"name": language.name, "sentences": sentences}
    words = json.dumps({"languages": languages, "named": named}, ensure_ascii=False)
    return f"const WORDS = {words};\n".encode()


class _Markup(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sentences: list[str] = []
        self._untranslated = ""  # The element whose end is awaited.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._untranslated:
            return
        if tag in ("head", "noscript") or ("translate", "no") in attrs:
            self._untranslated = "" if tag in ("img", "input") else tag
        else:
            self.sentences += [text for name, text in attrs if name in _SPOKEN_ATTRIBUTES and text]

    def handle_endtag(self, tag: str) -> None:
        if tag == self._untranslated:
            self._untranslated = ""

    def handle_data(self, data: str) -> None:
        if not self._untranslated:
            self.sentences.append(" ".join(data.split()))
