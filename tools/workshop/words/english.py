"""Gathering every sentence that wants translating, as a gettext template."""

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from pocket_soup.browser.scripts import PAGES
from pocket_soup.browser.words import sentences_of
from pocket_soup.languages.catalogue import PAGE as PAGE_CONTEXT
from pocket_soup.paths import FIRMWARE
from workshop.art.catalogue import PANTRIES

_KEYWORDS = {"N_": (1,), "say": (1,), "plural": (1, 2)}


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
    for page, file in PAGES.items():
        for sentence in sentences_of(page):
            catalog.add(sentence, locations=[(file, 0)], context=PAGE_CONTEXT)
    return catalog


def sentences(catalog: Catalog, context: str | None = None) -> list[str]:
    """Return the device's English, or a context's. One with a number is known by its singular."""
    ids = [message.id for message in catalog if message.id and message.context == context]
    return [each if isinstance(each, str) else each[0] for each in ids]
