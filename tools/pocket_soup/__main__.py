"""Lets `python -m pocket_soup` stand for the `pocket-soup` command."""

from pocket_soup.cli import main

main()
