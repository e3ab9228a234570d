decision-call = making a call
    .task = bid or challenge
    .prompt = Make a bid, or challenge the last one.

action-bid = bid
    .text = Bid { $count } × face { $face }.
action-challenge = challenge
    .text = Challenge the bid.

event-rolled = dice rolled
    .text = { COUNT($dice) ->
        [0] { SEAT($seat) } rolls in secret.
       *[other] { SEAT($seat) } rolls { LIST($dice) }.
    }
event-bid_made = bid made
    .text = { SEAT($seat) } bids { $count } × face { $face }.
event-cup_lifted = cup lifted
    .text = { SEAT($seat) } shows { LIST($dice) }.

rule-bid-no_such_count = A bid names at least one die, and at most all of them.
    .refusal = Bid a count from 1 to { $most }.
rule-bid-too_low = A bid names more dice than the last, or as many with a higher face.
    .refusal = Bid more than { $count } × face { $face }.
rule-challenge-no_bid = Only a bid can be challenged.
    .refusal = Nobody has bid yet; open the round with a bid.
rule-state-rounds = There is a round for each player, and a player wins it.
rule-state-cups = Each player has a full cup until the game ends.
rule-state-rolls = The dice of every later round are rolled.
rule-state-bid = A standing bid is a player's, in a round, and names dice that are in play.

score_category-rounds = rounds won
    .reason = for being right
option-cup_size = dice under a cup

table-won_by = Rounds won: { SEAT($seats) }
table-bid = Bid by { SEAT($seat) }: { $count } × face { $face }
table-own_dice = Your dice: { LIST($dice) }
