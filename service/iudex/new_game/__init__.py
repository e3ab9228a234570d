"""`iudex new-game`, and the game that it starts an author off with."""
