"""Pocket Soup starts here."""

import gc

# Collecting early and often keeps what lives packed together, so that large blocks stay free.
gc.threshold(16_384)

from soup import app  # noqa: E402

app.run()
