"""Drawing and touching a colour glass. A module named as one in `ui` is installed in its place."""
