"""Board profiles: how one handheld is wired, checked against its chip."""
