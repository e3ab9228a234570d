"""One module for each step of a turn: what may be tried, why it is refused, and what it does."""
