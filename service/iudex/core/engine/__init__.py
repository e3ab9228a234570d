"""Playing a game: starting it, listing and applying actions, and composing a position."""
