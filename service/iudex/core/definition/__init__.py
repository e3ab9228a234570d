"""Defining a game: what it supplies to the referee, and the checks on that."""
