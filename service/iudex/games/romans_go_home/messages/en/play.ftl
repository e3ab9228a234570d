### Decisions, actions and events.

## Decisions. .task completes "You are asked to".

decision-place = placing cards
    .task = place a card face down
    .prompt = Place a card face down for { POSITION($position) }.
decision-seduce = the queen's seduction
    .task = choose a card for the queen to seduce
    .prompt = Choose a rival's card for your queen to seduce, or skip.
decision-choose_fort = the druid's choice
    .task = choose a fort with the druid
    .prompt = Choose a fort with the druid.
decision-keep_axe = keeping the axe
    .task = decide whether the axe stays
    .prompt = Keep your axe face up for the next battle, or skip to discard it.
decision-discard = the rider's price
    .task = discard a card for the rider
    .prompt = Your rider captured nothing, so discard another face-up card.
decision-reorder = the sword's new order
    .task = reorder the face-down cards
    .prompt = Your sword lets you reorder your face-down cards; choose an order, or skip.

## Actions

action-place = place cards
    .text = { COUNT($cards) ->
        [1] Place { CARD($cards, form: "definite") } face down.
       *[other] Place these cards face down, in order: { CARD($cards, join: "order") }.
    }
action-seduce = seduce
    .text = Seduce { rival-card }.
action-take_fort = take a fort
    .text = Take the fort of { POSITION($position) }.
action-keep_axe = keep the axe
    .text = Keep the axe face up.
action-discard = discard
    .text = Discard { CARD($card, form: "definite") }.
action-reorder = reorder
    .text = Lay the face-down cards in the order { CARD($cards, join: "order") }.
action-skip = skip
    .text = Skip.

rival-card = { SEAT($target) }'s { CARD($card) }

## Events

fort = { $legion ->
    [true] the Legion fort worth { $fort }
   *[false] the fort worth { $fort }
}
own-card = { SEAT($seat) }'s { CARD($card) }
total = { SEAT($seat) } has { $total }

event-round_started = start of a round
    .text = Round { $round } begins with forts worth { LIST($wall) }.
event-cards_drawn = cards drawn
    .text = { COUNT($cards) ->
        [0] { SEAT($seat) } draws { $count ->
            [one] a card
           *[other] { $count } cards
        }.
       *[other] { SEAT($seat) } draws { CARD($cards, form: "definite") }.
    }
event-cards_placed = cards placed
    .text = { $count ->
        [one] { SEAT($seat) } places a card, and has { $placed } face down.
       *[other] { SEAT($seat) } places { $count } cards, and has { $placed } face down.
    }
event-battle_started = start of a battle
    .text = { POSITION($position) } is for { fort }.
# Of the clan's older cards, $spent are those that add only their strength, and $older the rest.
event-card_revealed = card revealed
    .text = { SEAT($seat) } reveals { CARD($card, form: "definite") }{ COUNT($older) ->
        [0] { COUNT($spent) ->
            [0] { "" }
           *[other] , beside { spent-cards }
        }
       *[other] , beside { CARD($older, form: "definite") }{ COUNT($spent) ->
            [0] { "" }
           *[other] , and beside { spent-cards }
        }
    }.
spent-cards = { CARD($spent, form: "definite") } ({ COUNT($spent) ->
    [one] power
   *[other] powers
} spent)
event-chariots_collided = collision
    .text = { $clans ->
        [1] { SEAT($seats) }'s own chariots collide.
       *[other] The chariots of { SEAT($seats) } collide.
    }
event-card_seduced = seduction
    .text = { SEAT($seat) }'s queen seduces { rival-card }, and takes its strength of { $strength } for this battle.
event-collector_acted = collector's power
    .text = { SEAT($seat) }'s collector makes the clan's total 0 in this battle.
event-totals_counted = totals
    .text = { EACH($totals, message: "total") }{ COUNT($queens) ->
        [0] { "" }
        [1] ; { SEAT($queens) }'s queen cannot seduce, since a rival's older queen cancels her
       *[other] ; the queens of { SEAT($queens) } cancel each other out
    }{ COUNT($alone) ->
        [0] { "" }
       *[other] ; { SEAT($alone) }'s queen finds no card to seduce
    }{ COUNT($late) ->
        [0] { "" }
       *[other] ; it is too late in the round for the power of { EACH($late, message: "own-card") }
    }.
event-battle_tied = tie
    .text = { COUNT($archers) ->
        [0] { COUNT($idle_archers) ->
            [0] { SEAT($seats) } tie at { $total }, and no archer decides it.
           *[other] { SEAT($seats) } tie at { $total }; an older archer cannot decide it, since in this game only cards just revealed count.
        }
        [1] { SEAT($seats) } tie at { $total }, and { SEAT($archers) }'s archer decides it.
       *[other] { SEAT($seats) } tie at { $total }, and their archers cancel each other out.
    }
event-battle_won = battle won
    .text = { SEAT($seat) } wins the battle with { $total }.
event-fort_chosen = druid's choice
    .text = { $swapped ->
        [true] { SEAT($seat) }'s druid picks { fort } from { POSITION($position) }, and the one worth { $contested } takes its place.
       *[false] { SEAT($seat) }'s druid picks { fort } from { POSITION($position) }.
    }
event-fort_captured = fort captured
    .text = { $legion ->
        [true] { SEAT($seat) } captures { fort }, and has { $legion_forts ->
            [one] { $legion_forts } Legion fort
           *[other] { $legion_forts } Legion forts
        }.
       *[false] { SEAT($seat) } captures { fort }.
    }
event-fort_discarded = fort discarded
    .text = Nobody captures { fort }, so it is discarded.
event-legion_win = Legion win
    .text = { SEAT($seat) } has three Legion forts, and so wins at once, whatever the points.
event-card_stayed = card stays
    .text = { $cause ->
        [seduced] { SEAT($seat) }'s { CARD($card) } was seduced, and so stays face up.
       *[axe] { SEAT($seat) }'s { CARD($card) } stays face up.
    }
event-cards_discarded = cards discarded
    .text = { $cause ->
        [collision] { SEAT($seat) } loses { CARD($cards, form: "definite") } in the collision.
        [capture] { SEAT($seat) } discards { CARD($cards, form: "definite") } after the capture.
        [rider] { $rider_alone ->
            [true] { SEAT($seat) } discards the rider, which captured nothing and stood alone.
           *[false] { SEAT($seat) } discards { CARD($cards, form: "definite") }, since the rider captured nothing.
        }
       *[round_end] { SEAT($seat) } discards { CARD($cards, form: "definite") } as the round ends.
    }
event-sword_acted = sword's power
    .text = { SEAT($seat) }'s sword may have reordered the face-down cards.
event-round_ended = end of a round
    .text = Round { $round } ends.
# Only the question about a battle tells this.
event-power_due = choice to make
    .text = { SEAT($seat) } is then asked to { DECISION($decision, form: "task") }.
