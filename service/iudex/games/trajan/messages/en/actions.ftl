### What players are asked, and how they answer.

## Decisions. .task completes "You are asked to".

decision-fill_tray = filling a tray
    .task = put two markers into the next empty tray
    .prompt = Put two markers into your { TRAY($tray) } tray.
decision-starting_card = starting card
    .task = take a starting card
    .prompt = { $count ->
        [1] Take your last starting card, from the deck or a face-up pile.
       *[other] Take a starting card from the deck or a face-up pile; you have { $count } to take.
    }
decision-starting_tile = starting tile
    .task = take a starting Trajan tile
    .prompt = Take a Trajan tile to lay beside your { TRAY($tray) } tray.
decision-sow = sowing
    .task = sow the markers of a tray
    .prompt = Choose a tray, and sow its markers.
decision-drop = dropping a marker
    .task = drop a marker into the next tray
    .prompt = Drop a marker into your { TRAY($tray) } tray.
decision-plus_two = +2 marker
    .task = put a +2 marker on an action
    .prompt = Put your +2 marker on an action.
decision-seaport = seaport action
    .task = take a seaport action
    .prompt = { take-action }
decision-forum = forum action
    .task = take a forum action
    .prompt = { take-action }
decision-military = military action
    .task = take a military action
    .prompt = { take-action }
decision-senate = senate action
    .task = take a senate action
    .prompt = { take-action }
decision-trajan = Trajan action
    .task = take a Trajan action
    .prompt = { take-action }
decision-construction = construction action
    .task = take a construction action
    .prompt = { take-action }
decision-discard = discarding
    .task = discard a card
    .prompt = Discard a card from your hand onto either pile.
# $offers has the action whose offer waits behind this one, if there is one.
decision-extra_action = extra action
    .task = decide on an extra action
    .prompt = Spend a tile to repeat your { TRAY($tray) } action { $times ->
        [1] once
       *[other] twice
    }, or skip{ COUNT($offers) ->
        [0] { "" }
       *[other] { " " }and keep the chance to repeat your { TRAY($offers) } action
    }.
decision-bonus_tile = the consul's choice
    .task = take a bonus tile as consul
    .prompt = You are consul: take a bonus tile, and the runner-up gets the other.

take-action = { $repeats ->
    [0] Take a { TRAY($tray) } action.
    [one] Take a { TRAY($tray) } action; { $repeats } more { TRAY($repeated) } action follows.
   *[other] Take a { TRAY($tray) } action; { $repeats } more { TRAY($repeated) } actions follow.
}

## Actions

action-fill_tray = fill a tray
    .text = Put { COLOUR($colours) } into the next empty tray.
action-sow = sow
    .text = { COUNT($order) ->
        [0] Sow the { TRAY($tray) } tray.
       *[other] Sow the { TRAY($tray) } tray, in the order { COLOUR($order, join: "order") }.
    }
action-drop = drop a marker
    .text = Drop { COLOUR($colour) }.
action-place_plus_two = place the +2 marker
    .text = Put the +2 marker on the { TRAY($tray) } action.
action-draw_cards = draw cards
    .text = Draw two cards, then discard one.
action-discard = discard
    .text = Discard { GOOD($good) } onto the { PILE($pile) }.
action-take_card = take a card
    .text = Take the top card of the { PILE($pile) }.
action-lay_cards = lay cards in the display
    .text = Lay { GOOD($goods) } in the display.
    .meaning = Lay one or two cards from your hand in your display, and draw as many.
action-ship = load a ship
    .text = Load the { SHIP($ship) } with { load }.
action-take_forum_tile = take a forum tile
    .text = Take { FORUM_TILE($tile, form: "indefinite") } from the forum.
action-recruit_legionnaire = recruit a legionnaire
    .text = Recruit a legionnaire.
action-move_leader = move the leader
    .text = Move the leader to { PROVINCE($province) }.
    .meaning = Move your leader to a neighbouring province, and take the tile there.
action-deploy_legionnaire = deploy a legionnaire
    .text = Deploy a legionnaire to the leader's province.
    .meaning = Score your leader's province, less 3 points for each rival legionnaire there.
action-advance_senate = advance in the senate
    .text = Advance in the senate.
    .meaning = Move your disc on by one space, and no further.
action-take_trajan_tile = take a Trajan tile
    .text = Take the top Trajan tile of the { STACK($stack) } stack.
action-recruit_worker = recruit a worker
    .text = Recruit a worker.
action-build = build
    .text = Build at { site }.
action-use_extra = spend an extra tile
    .text = Spend { FORUM_TILE($tile, form: "indefinite") } to repeat the action.
action-take_bonus_tile = take a bonus tile
    .text = Take the bonus tile { BONUS_TILE($tile, wrap: "quoted") }.
action-skip = skip
    .text = Skip.

wildcards = { $wildcards ->
    [one] { $wildcards } wildcard
   *[other] { $wildcards } wildcards
}
load = { $wildcards ->
    [0] { GOOD($goods) }
   *[other] { COUNT($goods) ->
        [0] { wildcards }
       *[other] { GOOD($goods, join: "comma") } and { wildcards }
    }
}
