"""The developers' tools: art, screenshots, robot players, bench and soak. Not in the wheel."""
