"""The bench: the same seeded games, played on Pocket Soup and on the usual alternatives."""
