"""The drivers: the only code that touches hardware or files."""
