"""Pantries: from a list that somebody typed to the file that the device reads."""
