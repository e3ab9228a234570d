### Der Tisch als Text. Von einem Sprachmodell geschrieben.

table-clock = Quartal { $quarter }, Runde { $round }, Zeit { $time } von { $lap }
table-demands = Bedarf
table-forum = Forum
table-senate = Senat
table-discs = { EACH($discs, message: "table-disc", join: "comma") }
table-disc = { SEAT($seat) } ({ SENATE_SPACE($space) })
table-offered = Senatstafeln
table-ships = Schiffe
table-stacks = Trajanplättchen (Anzahl und oberstes Plättchen)
table-provinces = Provinzen (Siegpunkte und was dort liegt)
table-legionnaires = { COUNT($seats) ->
    [one] Legionär von { SEAT($seats) }
   *[other] Legionäre von { SEAT($seats) }
}
table-sites = Baufelder

table-seat = { SEAT($seat) }
table-arch = Trajanbogen
table-lifted = Aufgenommen
table-markers = { COLOUR($colours, join: "comma") }; der nächste Stein kommt in die { TRAY($tray, form: "tray") }
table-hand = Handkarten
table-display = Auslage
table-forum_tiles = Forumsplättchen
table-kept = Dauerhaft gedeckt
table-built = Gebaut
table-workers = Arbeiter in
table-bonus_tiles = Senatstafeln
table-bonus = { BONUS_TILE($tile) } ({ BONUS_SIDE($side) })
table-leader = Feldherr
table-place = { $province ->
    [none] im Feldlager
   *[other] in { PROVINCE($province) }
}
table-tokens = Figuren
table-reserves = { $workers } im Arbeiterlager, { $legionnaires } im Feldlager, { $supply } im Vorrat
