"""Monster Soup as a colour glass shows it."""
