"""The data that only the install page needs. Every name starts with "install"."""

from pocket_soup.build import Files


def install_files(micropython: list[str]) -> Files:
    return {}
