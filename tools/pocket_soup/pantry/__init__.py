"""Pantries, in a straight line: a list's rows, its things, their cards, and the device's file."""
