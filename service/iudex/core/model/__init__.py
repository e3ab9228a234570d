"""What a game is made of: shapes, actions, events, rules by name, pieces and chance."""
