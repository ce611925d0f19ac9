"""Pocket Soup: two soup games for a pocket ESP32."""

load = __import__  # On a device `bundle.py` stands in for this file, and has a thriftier one.
