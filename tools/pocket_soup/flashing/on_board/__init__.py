"""What `flash` runs on the board itself."""
