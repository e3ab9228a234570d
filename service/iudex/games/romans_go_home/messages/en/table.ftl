### The table as plain text.

table-round = { $phase ->
    [battle] Round { $round } of { $rounds }, { POSITION($position) }
    [planning] Round { $round } of { $rounds }, planning
   *[over] Round { $round } of { $rounds }, game over
}
table-battles = Battle
table-wall = Fort
table-seduction = { SEAT($seat) }'s queen has seduced { rival-card }.
table-clan = { $neutral ->
    [true] { SEAT($seat) } (neutral)
   *[false] { SEAT($seat) }
}
table-face_up = Face up
table-fresh = Just revealed
table-face_down = Face down
table-hand = Hand
table-discarded = Discarded
table-forts = Forts
