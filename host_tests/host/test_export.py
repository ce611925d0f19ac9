"""`play --export` into a folder that has something in it: nothing of anybody's is lost."""

import base64
import json

import pytest

from pocket_soup.browser.export import Export
from pocket_soup.build import digest, write_files
from pocket_soup.errors import SoupError
from pocket_soup.paths import FIRMWARE, PACKAGE

SITE = {"index.html": b"new page", "play/play.css": b"new look"}
OLD_PANTRY = (FIRMWARE.parent / "host_tests/released/2/pantries/toy-box.pantry").read_bytes()


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def released_export():
    """Return files in the form that 1.1.0 exported."""
    device = {"soup/board.json": "e30=", "pantries/toy-box.pantry": base64.b64encode(OLD_PANTRY)}
    firmware = json.dumps({"files": device}, default=bytes.decode).encode()
    files = {"index.html": b"old page", "scripts/page.js": b"old", "device.json": firmware}
    listing = {name: digest(content) for name, content in files.items()}
    return files | {"offline.json": json.dumps(listing).encode()}


def test_pantries_stay_until_they_are_removed_or_knowingly_replaced(cli, tmp_path):
    write_files(
        {"Anna/Toys.txt": b"key\nspoon\nbutton\ncoin\n", "Ben/Toys.txt": b"car\nbus\nvan\ntram\n"}
        | {f"site/{name}": content for name, content in released_export().items()},
        tmp_path,
    )

    def export(*arguments, status=0):
        result = cli("play", "--export", "site", *arguments)
        assert result.returncode == status, result.stderr
        return Export(tmp_path / "site").pantries()

    first = export("--pantry", "Anna/Toys.txt")
    assert first["pantries/toy-box.pantry"] == OLD_PANTRY and len(first) == 2
    assert export("--pantry", "Ben/Toys.txt", status=2) == first
    assert export("--remove-pantry", "Attic", status=2) == first
    (tmp_path / "Anna/Toys.txt").write_text("key\nspoon\nbutton\ncoin\ncork\n")
    edited = export("--pantry", "Anna/Toys.txt", "--remove-pantry", "toy-box")
    assert list(edited) == ["pantries/toys.pantry"] and b"cork" in edited["pantries/toys.pantry"]
    assert b"tram" in export("--pantry", "Ben/Toys.txt", "--yes")["pantries/toys.pantry"]


@pytest.mark.parametrize(
    "theirs",
    [
        {"index.html": b"precious"},
        {"index.html": b"precious", "device.json": b'{"files": {"name": "thermostat"}}'},
        {"index.html": b"precious", "device.json": b"[", "offline.json": b"{}"},
        {"export.json": b'{"rows": 3}'},
        {"play": b"a file where a folder must go"},
        released_export() | {"index.html": b"edited"},
    ],
)
def test_a_file_that_no_export_wrote_stops_it_before_anything_changes(tmp_path, theirs):
    write_files(theirs, tmp_path)
    with pytest.raises(SoupError, match="is not as an export wrote it"):
        Export(tmp_path).write(SITE)
    assert contents(tmp_path) == theirs


def test_an_export_clears_away_only_its_own_old_files(tmp_path):
    theirs = {"CNAME": b"soup.example", "scripts/page.js": b"edited"}
    write_files(released_export() | theirs, tmp_path)
    Export(tmp_path).write(SITE | {"guide/old.png": b"soon gone"})
    Export(tmp_path).write(SITE)
    assert contents(tmp_path).keys() == {*SITE, *theirs, "export.json"}
    assert not (tmp_path / "guide").exists()


def test_an_export_that_was_cut_short_can_be_run_again(tmp_path):
    Export(tmp_path).write(SITE)
    with pytest.raises(OSError):
        Export(tmp_path).write({"index.html": b"newer page", "x" * 250: b"too long a name"})
    Export(tmp_path).write(SITE)
    assert contents(tmp_path).items() > SITE.items()


def test_an_export_carries_the_notices_of_the_package(first_export):
    notices = (first_export / "notices.txt").read_text("utf-8")
    assert notices == (PACKAGE / "NOTICES.txt").read_text("utf-8")
    assert 'href="notices.txt"' in (first_export / "index.html").read_text("utf-8")
    for words in ("Damien P. George", "Google LLC", "Nunito", "PERMISSION & CONDITIONS"):
        assert words in notices
