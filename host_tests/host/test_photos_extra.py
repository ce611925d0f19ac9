"""An install without the extra `photos`: icons work, and a photo names the cure."""

import subprocess
import sys

from listing import draw

from workshop.drawings_example import photos

CHECK_TWICE = """
import sys
from pocket_soup.cli import main
absent = dict.fromkeys(["cv2", "numpy", "pillow_heif"])
sys.modules.update(absent)
for _ in range(2):
    try:
        main()
    except SystemExit as ended:
        print("status", ended.code or 0)
    for name in absent:
        sys.modules.pop(name, None)
    absent = {}
"""


def check_without_and_then_with(folder):
    folder.mkdir(exist_ok=True)
    for corners in range(3, 7):
        draw(folder / f"Shape {'I' * corners}.png", corners)
    command = [sys.executable, "-c", CHECK_TWICE, "check", folder]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    statuses = [line for line in result.stdout.splitlines() if line.startswith("status")]
    return statuses, result.stderr.splitlines()


def test_icons_need_no_extra(tmp_path):
    assert check_without_and_then_with(tmp_path / "Shapes") == (["status 0"] * 2, [])


def test_a_photo_names_one_line_to_run_and_works_once_that_is_done(tmp_path):
    (folder := tmp_path / "Shapes").mkdir()
    photos()["Cat"].save(folder / "Cat.jpg")
    statuses, (cause, line) = check_without_and_then_with(folder)
    assert statuses == ["status 3", "status 0"]
    assert "Cat.jpg needs the extra `photos`" in cause
    assert "-m pip install --prefer-binary" in line
    assert "opencv-python-headless" in line
