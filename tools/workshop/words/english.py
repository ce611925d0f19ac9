"""Gathering every sentence that wants translating, as a gettext template."""

import re
from html.parser import HTMLParser

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from pocket_soup.browser.site import PAGE
from pocket_soup.languages.catalogue import PAGE as PAGE_CONTEXT
from pocket_soup.paths import FIRMWARE
from workshop.art.catalogue import PANTRIES

_KEYWORDS = {"N_": (1,), "say": (1,), "plural": (1, 2)}
_SPOKEN_ATTRIBUTES = ("aria-label", "title", "alt")  # As in language.js.
_STATUS_SENTENCE = re.compile(r'^  \w+: "(.*)",$', re.MULTILINE)


def template() -> Catalog:
    catalog = Catalog()
    for name, _, sentence, notes, _ in extract_from_dir(
        FIRMWARE / "soup",
        keywords=_KEYWORDS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
        directory_filter=lambda folder: True,  # By default, names with an underscore are skipped.
    ):
        catalog.add(sentence, locations=[(f"soup/{name}", 0)], auto_comments=notes)
    for name, (title, things) in PANTRIES.items():
        for sentence in (title, *things):
            catalog.add(sentence, locations=[(f"soup/pantries/{name}.pantry", 0)])
    markup = _Markup()
    markup.feed((PAGE / "index.html").read_text(encoding="utf-8"))
    status = _STATUS_SENTENCE.findall((PAGE / "scripts/status.js").read_text(encoding="utf-8"))
    for sentence, note in markup.sentences + [(each, "The status line.") for each in status]:
        if re.search(r"\w\w", sentence):  # A, B and the arrows are the same everywhere.
            catalog.add(sentence, auto_comments=[note] if note else [], context=PAGE_CONTEXT)
    return catalog


def sentences(catalog: Catalog, context: str | None = None) -> list[str]:
    """Return the device's English, or a context's. One with a number is known by its singular."""
    ids = [message.id for message in catalog if message.id and message.context == context]
    return [each if isinstance(each, str) else each[0] for each in ids]


class _Markup(HTMLParser):
    """Gathers the page's sentences, each with a note or ""."""

    def __init__(self) -> None:
        super().__init__()
        self.sentences: list[tuple[str, str]] = []
        self._tag = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # Nothing can be translated where no script runs.
        kept = self._tag == "noscript" or tag == "title" or ("translate", "no") in attrs
        self._tag = "" if kept else tag
        for name, value in attrs:
            if name in _SPOKEN_ATTRIBUTES and value:
                self.sentences.append((value, ""))

    def handle_data(self, data: str) -> None:
        if self._tag:
            self.sentences.append((data, "Room: one short word." if self._tag == "button" else ""))
