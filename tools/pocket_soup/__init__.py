"""The host tools of Pocket Soup: flash it, play it in a browser, run it on a virtual board."""
