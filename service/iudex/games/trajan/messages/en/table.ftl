### The table as plain text.

table-clock = Quarter { $quarter }, round { $round }, time { $time } of { $lap }
table-demands = Demands
table-forum = Forum
table-senate = Senate
table-discs = { EACH($discs, message: "table-disc", join: "comma") }
table-disc = { SEAT($seat) } on { SENATE_SPACE($space) }
table-offered = Bonus tiles
table-ships = Ships
table-stacks = Trajan stacks (tiles left, and the top one)
table-provinces = Provinces (points, and what is there)
table-legionnaires = { COUNT($seats) ->
    [one] legionnaire of { SEAT($seats) }
   *[other] legionnaires of { SEAT($seats) }
}
table-sites = Construction sites

table-seat = { SEAT($seat) }
table-arch = arch
table-lifted = Lifted
table-markers = { COLOUR($colours, join: "comma") }; the next falls into the { TRAY($tray) } tray
table-hand = Hand
table-display = Display
table-forum_tiles = Forum tiles
table-kept = Kept tiles
table-built = Built
table-workers = Workers at
table-bonus_tiles = Bonus tiles
table-bonus = { BONUS_TILE($tile) } ({ BONUS_SIDE($side) })
table-leader = Leader
table-place = { $province ->
    [none] in the camp
   *[other] in { PROVINCE($province) }
}
table-tokens = Tokens
table-reserves = { $workers ->
    [one] { $workers } worker
   *[other] { $workers } workers
} and { $legionnaires ->
    [one] { $legionnaires } legionnaire
   *[other] { $legionnaires } legionnaires
} in camp, { $supply } in supply
