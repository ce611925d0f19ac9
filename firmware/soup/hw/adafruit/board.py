"""Stands in for CircuitPython's `board`, of which the library needs only the name."""
