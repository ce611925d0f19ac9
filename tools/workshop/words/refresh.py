"""Starting a catalogue, or bringing one into step with the English."""

import io

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import generate_po, read_po

from pocket_soup.errors import SoupError
from pocket_soup.languages.catalogue import CODE, FOLDER, checked_text

_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


def refreshed(code: str, template: Catalog) -> str:
    """Return the catalogue with the template's sentences and notes, and its own translations."""
    path = FOLDER / f"{code}.po"
    if path.exists():
        catalog = read_po(io.StringIO(checked_text(path, path.read_bytes())))
    else:
        catalog = _new(code)
    catalog.update(template)
    return as_text(catalog)


def as_text(catalog: Catalog) -> str:
    """Babel's own header would add dates, and made-up names and addresses."""
    headers = dict(catalog.mime_headers)
    lines = [catalog.header_comment, 'msgid ""', 'msgstr ""']
    lines += [f'"{name}: {headers[name]}\\n"' for name in _HEADERS]
    body = "".join(generate_po(catalog, width=100, omit_header=True, include_lineno=False))
    return "\n".join([*lines, "", body.rstrip(), ""])


def _new(code: str) -> Catalog:
    try:
        catalog = Catalog(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        catalog = Catalog()
    if not (catalog.locale and CODE.fullmatch(code)):
        raise SoupError(f'"{code}" is not a language\'s code, like it or pt-br.')
    catalog.header_comment = f"# Pocket Soup in {catalog.locale.english_name}."
    return catalog
