"""The data that only the cards page needs."""

from pocket_soup.build import Files


def cards_files() -> Files:
    return {}
