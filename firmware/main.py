"""Pocket Soup starts here."""

import sys


def mount(folder: str, name: str) -> None:
    sys.path.append(folder)
    sys.modules["soup"] = __import__(name)
    sys.path.pop()


usual_path = sys.path[:]
sys.path[:] = [".frozen"]  # Or somebody's random.py would hide the real one.
path = "/soup/installed.json"
try:
    import json
    import os

    # Importing a file that was cut short can hang. A listing is far quicker than a stat of each.
    with open(path) as file:
        for folder, sizes in json.loads(file.read())["sizes"].items():
            path = folder
            found = {item[0]: item[-1] for item in os.ilistdir(folder)}
            for name, size in sizes.items():
                path = folder + name
                if found.get(name) != size and os.stat(path)[6] != size:
                    raise OSError("it has the wrong size")
    path = ""
    del file, sizes, found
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
