"""Carrot Hunt: lift the bowls until the carrot turns up."""
