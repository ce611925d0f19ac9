"""Stone Soup as a colour glass shows it."""
