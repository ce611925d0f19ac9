"""The translations: gettext catalogues, and what the device and the page get of them."""
