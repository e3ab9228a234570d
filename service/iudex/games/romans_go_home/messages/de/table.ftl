### Der Tisch als Text. Von einem Sprachmodell geschrieben.

table-round = { $phase ->
    [battle] Runde { $round } von { $rounds }, { POSITION($position) }
    [planning] Runde { $round } von { $rounds }, Planung
   *[over] Runde { $round } von { $rounds }, Spielende
}
table-battles = Kampf
table-wall = Kastell
table-seduction = Die Königin von { SEAT($seat) } hat { rival-card } verführt.
table-clan = { $neutral ->
    [true] { SEAT($seat) } (neutral)
   *[false] { SEAT($seat) }
}
table-face_up = Offen
table-fresh = Gerade aufgedeckt
table-face_down = Verdeckt
table-hand = Handkarten
table-discarded = Abgeworfen
table-forts = Kastelle
