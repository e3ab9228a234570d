"""What is seen of a game: views, hints, and what there is to tell about it."""
