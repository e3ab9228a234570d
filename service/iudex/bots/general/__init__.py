"""`greedy` and `search` for a game that brings no `Strategy`, from its rules alone."""
