"""Installing the firmware on a board through mpremote."""
