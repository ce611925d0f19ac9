"""The commands of `pocket-soup`, which `cli` gathers."""
