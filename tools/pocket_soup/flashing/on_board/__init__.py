"""The installer, which `flash` and the page both send to a board. It is never installed."""
