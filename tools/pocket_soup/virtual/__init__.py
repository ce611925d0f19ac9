"""The virtual device: real MicroPython and littlefs, over models of the chips."""
