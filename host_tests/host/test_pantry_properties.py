"""Any input gives a pantry or a plain refusal, and what was written is what is read."""

import io
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocket_soup.errors import SoupError
from pocket_soup.pantry.file_format import decode, encode
from pocket_soup.pantry.lists.things import read_things
from pocket_soup.pantry.lists.workbook.formats import shown
from pocket_soup.pantry.remarks import Remarks
from released.samples import SAMPLES

WORKBOOKS = Path(__file__).parent / "samples"
WORDS = ["Duck", "Pine cone", "Löffel", "Łyżka", "Їжак", "Grandma’s cup", "R2-D2", "Egg", "Hat"]
PIECES = [
    *WORDS,
    *("Name", "Picture", "Total", "Sheet 1: Table 1", "#separator:tab", "#html:true", "sep=;"),
    *("🦆", "👩‍🚀", "a.png", "IMG_0001", "1", "10", "1,50 €", "²", "1.", "a)", "- ", "[x] ", "red"),
    *'\n\n\n\n,,;;\t\t" :?#|*•<\xad\u0301\u200b\x1b',
]
cell = st.lists(st.sampled_from(PIECES), max_size=2).map("".join)
table = st.builds(
    lambda rows, separator: "\n".join(map(separator.join, rows)),
    st.lists(st.lists(cell, min_size=1, max_size=3), max_size=8),
    st.sampled_from([",", ";", "\t", ", "]),
)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("lists") / "list"

    def read(content, language="en"):
        path.write_bytes(content)
        remarks = Remarks(path)
        things = read_things(path, language, remarks)
        remarks.refuse_if_faulty()
        return [thing.name for thing in things]

    return read


def is_a_pantry(names):
    return 4 <= len(names) == len(set(names)) <= 24 and all(names)


@settings(max_examples=150)
@given(
    st.one_of(table.map(str.encode), st.text().map(str.encode), st.binary()),
    st.sampled_from(["en", "pl", "uk"]),
)
def test_any_text_gives_a_pantry_or_a_refusal(read, content, language):
    with suppress(SoupError):
        assert is_a_pantry(read(content, language))


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from(WORDS), min_size=4, unique=True),
    st.sampled_from(["{0}", "- {0}", "{1}. {0}", "{0};{1}0{1}", '"{0}",', "{1}\t{0}", " {0} "]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_list_reads_as_it_was_written(read, names, pattern, end, encoding):
    text = end.join(pattern.format(name, number) for number, name in enumerate(names, 1))
    assert read(text.encode(encoding)) == names


def damaged(content, at, patch):
    at %= len(content)
    return content[:at] + patch + content[at + len(patch) :] if patch else content[:at]


@settings(max_examples=30)
@given(st.sampled_from(["xls", "ods"]), st.integers(0, 1 << 16), st.binary(max_size=2))
def test_a_damaged_workbook_gives_a_pantry_or_a_refusal(read, suffix, at, patch):
    content = (WORKBOOKS / f"toys.{suffix}").read_bytes()
    if suffix == "ods":  # The zip's own checksum would catch all of it.
        with zipfile.ZipFile(io.BytesIO(content)) as old, io.BytesIO() as file:
            with zipfile.ZipFile(file, "w") as new:
                new.writestr("content.xml", damaged(old.read("content.xml"), at, patch))
            content = file.getvalue()
    else:
        content = damaged(content, at, patch)
    with suppress(SoupError):
        assert is_a_pantry(read(content))


@given(
    st.floats(-1e12, 1e12),
    st.lists(
        st.sampled_from([*'0#?.,%;/ @\\"_*dmyhs', "E+0", "[h]", "[<1]", "[$€-407]", "General"]),
        max_size=6,
    ),
)
def test_a_number_has_a_text_in_any_format(value, pieces):
    assert isinstance(shown(value, "".join(pieces), "de"), str)


@given(st.sampled_from(sorted(SAMPLES)), st.integers(0, 1 << 12), st.binary(max_size=2))
def test_a_damaged_pantry_file_is_refused_or_is_whole(release, at, patch):
    path = Path("pantries/toy-box.pantry")
    content = encode(pantry := decode(SAMPLES[release][path.as_posix()], path))
    with suppress(SoupError):
        assert decode(damaged(content, at, patch), path) == pantry
