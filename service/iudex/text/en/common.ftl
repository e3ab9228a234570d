### What all games say. docs/translating.md explains the keys and the functions.

# This language, in itself.
language = English

## Pieces of sentences

# A player who has no name. Here seats count from 1.
seat = seat { $seat }
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
quoted = “{ $item }”
several = { $count } × { $item }
list-empty = nothing
list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-comma = { $first }, { $last }
list-order = { $first }, { $last }

## Events

# $action is the action's own text, or none if it is secret.
event-acted = move
    .text = { $action ->
        [none] { SEAT($seat) } chooses in secret.
       *[other] { SEAT($seat) }: { $action }
    }
# $reason is the category's own .reason, which has $points and $lost too.
event-scored = points
    .text = { $lost ->
        [true] { SEAT($seat) } loses { points }{ event-scored.reason }.
       *[false] { SEAT($seat) } scores { points }{ event-scored.reason }.
    }
    .reason = { $reason ->
        [none] { "" }
       *[other] { " " }{ $reason }
    }
event-game_ended = end of the game
    .text = { COUNT($winners) ->
        [0] The game is over, and nobody wins.
        [1] The game is over: { SEAT($winners) } wins.
       *[other] The game is over: { SEAT($winners) } share the win.
    }

## Rules

rule-turn-game_over = No action follows the end of the game.
    .refusal = The game is over, so nobody can move.
rule-turn-not_to_act = A player acts only when asked a decision.
    .refusal = { SEAT($seat) } is not to act; the game waits for { SEAT($waiting) }.
rule-turn-wrong_decision = An action answers the decision that is asked.
    .refusal = You are asked to { DECISION($decision, form: "task") }, so { ACTION($type, wrap: "quoted") } is not possible now; choose { ACTION($answers, wrap: "quoted", join: "or") }.
rule-setup-deal = A deal lists only pieces that its pile has.
rule-view-inconsistent = A view's table shows what its seat would see of some valid state.

## Who plays a seat

player-person = person
player-open = open seat
level-random = random bot
    .meaning = Plays any legal move, by chance.
level-greedy = quick bot
    .meaning = Plays the move that looks best at once.
level-search = strong bot
    .meaning = Looks some turns ahead before it moves.

## A view as plain text

view-title = { $seat ->
    [none] { $game }, as a spectator sees it
   *[other] { $game }, as { SEAT($seat) } sees it
}
view-scores = Scores
view-score = { SEAT($seat) }: { points }{ COUNT($breakdown) ->
    [0] { "" }
   *[other] { " " }({ EACH($breakdown, message: "view-category", join: "comma") })
}{ $projected ->
    [none] { "" }
   *[other] , projected { $projected }
}{ $rank ->
    [none] { "" }
   *[other] , rank { $rank }
}
view-category = { SCORE_CATEGORY($category) } { $points }
view-asked = { SEAT($seat) } is asked to { DECISION($decision, form: "task") }.
view-flag = { $flag ->
    [true] yes
   *[false] no
}
view-actions = Legal actions
