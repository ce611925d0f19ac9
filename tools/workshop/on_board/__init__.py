"""Programs that the bench runs on the virtual board."""
