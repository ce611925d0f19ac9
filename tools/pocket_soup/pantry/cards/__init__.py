"""Cards: from an emoji or a picture to what a device shows of it."""
