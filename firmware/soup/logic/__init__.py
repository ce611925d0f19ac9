"""Pure logic, the same on CPython: it is handed time and randomness, and touches nothing."""
