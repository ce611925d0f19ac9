"""Opening a workbook of any format, within limits, at its active sheet."""

import warnings
import zipfile
from pathlib import Path

from pocket_soup.errors import RowError
from pocket_soup.pantry.lists.workbook.ods import read_ods
from pocket_soup.pantry.lists.workbook.sheet import Sheet, too_large
from pocket_soup.pantry.lists.workbook.xls import read_xls
from pocket_soup.pantry.lists.workbook.xlsx import read_xlsx

_MOST_MB = 200  # Unpacked, with its pictures.
_MOST_XML_MB = 32


def active_sheet(path: Path, language: str) -> Sheet:
    if path.stat().st_size > _MOST_MB << 20:
        raise too_large()
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            if file.read(2) != b"PK":
                return read_xls(path.read_bytes(), language)
            with zipfile.ZipFile(file) as archive:
                _check_size(archive)
                if "content.xml" in archive.namelist():
                    return read_ods(archive)
                return read_xlsx(file, archive, language)
        except RowError:
            raise
        except Exception as error:  # The libraries meet damage with errors of every kind.
            raise RowError(
                "it is no spreadsheet that can be read. "
                "Save it as .xlsx or .ods with no password, or as plain text"
            ) from error


def _check_size(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    xml_bytes = sum(part.file_size for part in parts if part.filename.endswith(".xml"))
    if xml_bytes > _MOST_XML_MB << 20 or sum(part.file_size for part in parts) > _MOST_MB << 20:
        raise too_large()
