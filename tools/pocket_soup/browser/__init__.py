"""The handheld in a browser: a static site, and a small server for it."""
