"""Pocket Soup starts here."""

import sys


def mount(folder: str, name: str) -> None:
    sys.path.append(folder)
    sys.modules["soup"] = __import__(name)
    sys.path.pop()


def turn_charger_down(pins: "dict[str, int]") -> None:
    """To 150 mA, before any check or import can fail or hang. `hw/ip5306.py` does the rest."""
    from machine import I2C, Pin

    try:
        bus = I2C(0, scl=Pin(pins["scl"]), sda=Pin(pins["sda"]), freq=100_000)
        bus.writeto_mem(0x75, 0x24, b"\xc1")
    except OSError:
        pass  # The oldest M5Stacks do not answer.


usual_path = sys.path[:]
sys.path[:] = [".frozen"]  # Or somebody's random.py would hide the real one.
path = "/soup/installed.json"
try:
    import json
    import os

    with open(path) as file:
        installed = json.loads(file.read())
    if "power" in installed["profile"]:
        turn_charger_down(installed["profile"]["power"])

    # Importing a file that was cut short can hang. A listing is far quicker than a stat of each.
    for folder, sizes in installed["sizes"].items():
        path = folder
        found = {item[0]: item[-1] for item in os.ilistdir(folder)}
        for name, size in sizes.items():
            path = folder + name
            if found.get(name) != size and os.stat(path)[6] != size:
                raise OSError("it has the wrong size")
    path = ""
    del file, installed, sizes, found
    mount("", "soup")
    from soup import app

    app.run()
except Exception as error:
    sys.print_exception(error)
    print("Pocket Soup cannot start. Flash it again.", path)
    if "soup" not in sys.modules:
        mount(*(("", "soup") if "spare" in path else ("/soup", "spare")))
    from soup import rescue

    rescue.run()
finally:
    sys.path[:] = usual_path
