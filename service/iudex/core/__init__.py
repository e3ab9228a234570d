"""What any game is: its shapes, moves, refusals, scores, views and shuffles."""
