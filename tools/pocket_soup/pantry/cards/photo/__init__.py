"""Finding the subject of a photograph. numpy and scipy are slow to load, so import this late."""
