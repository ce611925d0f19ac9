"""The panels' drivers, and the task that keeps one equal to what was drawn."""
