"""Pocket Soup starts here."""

import sys


def mount(folder: str, name: str, file_name: str) -> None:
    """Import one of the two readers of code as `soup`, if it is whole. It checks all the rest."""
    with open(file_name, "rb") as file:
        if crc32(file.read(4096)) != 0x2144DF1C:  # As of any bytes that end in their own checksum.
            raise ImportError(file_name)
    sys.path[1:] = [folder]
    sys.modules["soup"] = __import__(name)
    del sys.path[1:]


def read_app() -> None:
    from soup import load

    with open("/.soup/soup.app", "rb") as file:  # Its modules, each after those that it imports.
        for name in file.readline().decode().split():
            load(name)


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
    from binascii import crc32

    with open(path) as file:
        installed = json.loads(file.read())
    if "power" in installed["profile"]:
        turn_charger_down(installed["profile"]["power"])

    # A listing is far quicker than a stat of each file.
    for folder, sizes in installed["sizes"].items():
        path = folder
        found = {item[0]: item[-1] for item in os.ilistdir(folder)}
        for name, size in sizes.items():
            path = folder + name
            if found.get(name) != size and os.stat(path)[6] != size:
                raise OSError("it has the wrong size")
    path = ""
    del file, installed, sizes, found
    mount("", "soup", "/soup/__init__.mpy")
    read_app()
    from soup import app

    app.run()
except Exception as error:
    sys.print_exception(error)
    print("Pocket Soup cannot start. Flash it again.", path)
    for copy in (("/soup", "spare", "/soup/spare.mpy"), ("", "soup", "/soup/__init__.mpy")):
        for name in [name for name in sys.modules if name.split(".")[0] == "soup"]:
            del sys.modules[name]
        try:
            mount(*copy)
            from soup import rescue
        except Exception:
            continue
        rescue.run()
finally:
    sys.path[:] = usual_path
