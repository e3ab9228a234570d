"""`greedy` and `search` for a game that brings a `Strategy`."""
