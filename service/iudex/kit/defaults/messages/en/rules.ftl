rule-state-seats = A state names only seats at the table, and has an entry for each in its lists by seat.
rule-state-pieces = Each of the game's pieces lies in one place.
rule-state-rules = A state meets the game's own conditions.
