"""Robot players that know only what the screen shows, for the tests, the bench and the manual."""
