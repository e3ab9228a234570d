### What happens.

## The action circle

event-tray_filled = tray filled
    .text = { SEAT($seat) } puts { COLOUR($colours) } into the { TRAY($tray) } tray.
event-turn_started = start of a turn
    .text = It is { SEAT($seat) }'s turn.
event-markers_lifted = markers lifted
    .text = { SEAT($seat) } lifts { COLOUR($colours) } from the { TRAY($tray) } tray; the sowing will end in the { TRAY($target) } tray.
event-marker_dropped = marker dropped
    .text = { SEAT($seat) } drops { COLOUR($colour) } into the { TRAY($tray) } tray.
event-trajan_tile_completed = Trajan tile completed
    .text = { $kept ->
        [true] { SEAT($seat) } completes { TRAJAN_TILE($tile, form: "definite") } at the { TRAY($tray) } tray, and keeps it.
       *[false] { SEAT($seat) } completes { TRAJAN_TILE($tile, form: "definite") } at the { TRAY($tray) } tray.
    }
event-trajan_tile_taken = Trajan tile taken
    .text = { SEAT($seat) } lays { TRAJAN_TILE($tile, form: "definite") } beside the { TRAY($tray) } tray.
event-stack_top_revealed = next Trajan tile
    .text = The { STACK($stack) } stack now shows { TRAJAN_TILE($tile, form: "definite") }.
event-arch_moved = arch moved
    .text = { $tray ->
        [none] { SEAT($seat) }'s arch moves to the centre, since every slot has a tile.
       *[other] { SEAT($seat) }'s arch moves to the { TRAY($tray) } tray.
    }
event-plus_two_placed = +2 marker placed
    .text = From now on, an extra tile repeats { SEAT($seat) }'s { TRAY($tray) } action twice.
event-free_action_granted = free action
    .text = { SEAT($seat) } gets a free { TRAY($tray) } action for a first tile of that type.
event-extra_action_granted = extra action
    .text = { $times ->
        [1] { SEAT($seat) } spends { FORUM_TILE($tile, form: "indefinite") } for another { TRAY($tray) } action.
       *[other] { SEAT($seat) } spends { FORUM_TILE($tile, form: "indefinite") } for { $times } more { TRAY($tray) } actions, thanks to the +2 marker.
    }

## The seaport

cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
event-cards_drawn = cards drawn
    .text = { COUNT($goods) ->
        [0] { SEAT($seat) } draws { cards }.
       *[other] { SEAT($seat) } draws { GOOD($goods) }.
    }
event-card_taken = card taken
    .text = { SEAT($seat) } takes { GOOD($good) } from the { PILE($pile) }.
event-card_turned = card turned up
    .text = The deck's top card, { GOOD($good) }, opens the { PILE($pile) }.
event-card_discarded = card discarded
    .text = { SEAT($seat) } discards { GOOD($good) } onto the { PILE($pile) }.
event-cards_displayed = cards displayed
    .text = { SEAT($seat) } lays { GOOD($goods) } in the display.
event-ship_loaded = ship loaded
    .text = { $side ->
       *[front] { SEAT($seat) } loads the { SHIP($ship) } with { load }.
        [back] { SEAT($seat) } loads the { SHIP($ship) } with { load }; it pays less, since it has sailed in this quarter.
    }

## The board

event-forum_tile_taken = forum tile taken
    .text = { $province ->
        [none] { SEAT($seat) } takes { FORUM_TILE($tile, form: "indefinite") } from the forum.
       *[other] { SEAT($seat) } takes { FORUM_TILE($tile, form: "indefinite") } from { PROVINCE($province) }.
    }
event-tokens_recruited = recruits
    .text = { $token ->
       *[worker] { SEAT($seat) } recruits { $count ->
            [one] a worker
           *[other] { $count } workers
        }.
        [legionnaire] { SEAT($seat) } recruits { $count ->
            [one] a legionnaire
           *[other] { $count } legionnaires
        }.
    }
event-leader_moved = leader moved
    .text = { $origin ->
        [none] { SEAT($seat) }'s leader goes from the camp to { PROVINCE($province) }.
       *[other] { SEAT($seat) }'s leader goes from { PROVINCE($origin) } to { PROVINCE($province) }.
    }
event-legionnaire_deployed = legionnaire deployed
    .text = { $rivals ->
        [0] { SEAT($seat) } deploys a legionnaire to { PROVINCE($province) }.
        [one] { SEAT($seat) } deploys a legionnaire to { PROVINCE($province) }; a rival's legionnaire takes { $less } off its { $worth }, which leaves { points }.
       *[other] { SEAT($seat) } deploys a legionnaire to { PROVINCE($province) }; { $rivals } rival legionnaires take { $less } off its { $worth }, which leaves { points }.
    }
event-disc_advanced = disc advanced
    .text = { SEAT($seat) }'s disc advances to { SENATE_SPACE($space) } in the senate.
event-worker_placed = worker placed
    .text = { $tile ->
        [none] { SEAT($seat) } sends a worker to { site }, where the tile is gone.
       *[other] { SEAT($seat) } sends a worker to { site }, and takes { CONSTRUCTION_TILE($tile, form: "definite") }.
    }
event-sites_laid = sites laid out
    .text = The construction tiles are laid out.
event-forum_filled = forum filled
    .text = The forum gets { FORUM_TILE($tiles, form: "indefinite") }.
event-province_supplied = province supplied
    .text = { PROVINCE($province) } gets { FORUM_TILE($tile, form: "indefinite") }.

## Time, demands and the election

event-time_advanced = time marker moved
    .text = The time marker moves { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }, to { $time }.
event-round_ended = end of a round
    .text = Round { $round } of quarter { $quarter } ends.
event-demand_revealed = new demand
    .text = The people demand { DEMAND($demand) }.
event-demands_settled = demands settled
    .text = { COUNT($met_by_kept_tiles) ->
        [0] { COUNT($spent) ->
            [0] { SEAT($seat) } has nothing for the people
           *[other] { SEAT($seat) } hands in { FORUM_TILE($spent, form: "indefinite") } for the people
        }
       *[other] { COUNT($spent) ->
            [0] { demands-kept }
           *[other] { demands-kept }, and hands in { FORUM_TILE($spent, form: "indefinite") }
        }
    }; { COUNT($unmet) ->
        [0] every demand is met
        [one] one demand for { DEMAND($unmet) } is not met
       *[other] { COUNT($unmet) } demands are not met: { DEMAND($unmet) }
    }.
demands-kept = { SEAT($seat) } provides { DEMAND($met_by_kept_tiles) } with { COUNT($met_by_kept_tiles) ->
    [one] a Trajan tile
   *[other] { COUNT($met_by_kept_tiles) } Trajan tiles
}
tally = { SEAT($seat) } has { $votes ->
    [one] { $votes } vote
   *[other] { $votes } votes
}
event-election_held = election
    .text = { SEAT($consul) } is elected consul, with { SEAT($runner_up) } as runner-up: { EACH($tallies, message: "tally") }{ $tied ->
        [true] ; a tie goes to the disc that is further on, or on top
       *[false] { "" }
    }.
event-bonus_tile_taken = bonus tile taken
    .text = { SEAT($seat) } gets the bonus tile { BONUS_TILE($tile, wrap: "quoted") }, { BONUS_SIDE($side) } side up.
event-votes_spent = votes spent
    .text = { SEAT($seat) } hands in { FORUM_TILE($tiles, form: "indefinite") } after the election.
event-discs_returned = discs returned
    .text = The senate discs are stacked on the start space, from the top: { SEAT($seats) }.
event-quarter_started = start of a quarter
    .text = { COUNT($cleared) ->
        [0] Quarter { $quarter } begins.
        [one] Quarter { $quarter } begins, and the last tile is cleared from the forum.
       *[other] Quarter { $quarter } begins, and { COUNT($cleared) } tiles are cleared from the forum.
    }
event-bonus_tiles_offered = bonus tiles offered
    .text = The senate offers the bonus tiles { BONUS_TILE($tiles, wrap: "quoted") }.

## The reasons for a tally's points

event-track_counted = score track counted
    .text = { SEAT($seat) } has { points } on the score track.
event-set_counted = set counted
    .text = { $wildcards ->
        [0] { SEAT($seat) } scores { points } for a set of { set-tiles }.
       *[other] { SEAT($seat) } scores { points } for a set of { set-tiles } and { wildcards }.
    }
set-tiles = { $tiles ->
    [one] { $tiles } { CONSTRUCTION_TYPE($construction) } tile
   *[other] { $tiles } { CONSTRUCTION_TYPE($construction) } tiles
}
event-bonus_tile_counted = bonus tile counted
    .text = { SEAT($seat) } scores { points } for the { BONUS_SIDE($side) } bonus tile { BONUS_TILE($tile, wrap: "quoted") }, with { $wildcards ->
        [0] { bonus-counted }
       *[other] { $count ->
            [0] { wildcards }
           *[other] { bonus-counted } and { wildcards }
        }
    }.
bonus-counted = { $counts ->
    [displayed_cards] { $count ->
        [0] no such card
        [one] { $count } such card
       *[other] { $count } such cards
    } in the display
    [holding_forum_tile] { $count ->
        [0] no such forum tile left
       *[other] such a forum tile left
    }
    [workers_on_sites] { $count ->
        [0] no worker on a site
        [one] { $count } worker on a site
       *[other] { $count } workers on sites
    }
    [legionnaires_in_provinces] { $count ->
        [0] no legionnaire in a province
        [one] { $count } legionnaire in a province
       *[other] { $count } legionnaires in provinces
    }
   *[yellow_bonus_tiles] { $count ->
        [0] no tile
        [one] { $count } tile
       *[other] { $count } tiles
    } yellow side up
}
event-tie_broken = tie broken
    .text = { SEAT($seats) } are level on { points }, and rank in this order, as in the last election.
