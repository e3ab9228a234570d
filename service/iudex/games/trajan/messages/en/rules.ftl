### The rules. .refusal tells a player why an action breaks one, and has that rule's params.

rule-setup-markers_placed = A tray is filled with markers not yet placed.
    .refusal = You do not have { COLOUR($colours) } left to place; you have { COLOUR($unplaced) }.
rule-setup-same_stack = A player's three starting tiles come from different stacks.
    .refusal = You have a tile from the { STACK($stack) } stack already; choose the { STACK($stacks, join: "or") } stack.
rule-sow-empty_tray = A sowing starts from a tray that has markers.
    .refusal = Your { TRAY($tray) } tray is empty; you can sow the { TRAY($trays, join: "or") } tray.
rule-sow-wrong_order = A sowing's order names each lifted marker once.
    .refusal = Your { TRAY($tray) } tray holds { COLOUR($markers) }; the order must name exactly these markers.
rule-drop-not_lifted = Only a lifted marker can be dropped.
    .refusal = You have no { COLOUR($colour) } marker to drop; drop { COLOUR($colours, join: "or") }.
rule-plus_two-already_placed = An action has one +2 marker at most.
    .refusal = Your { TRAY($tray) } action has its +2 marker already; choose the { TRAY($trays, join: "or") } action.
rule-seaport-empty_pile = Cards are drawn or taken from a pile that has one.
    .refusal = { COUNT($piles) ->
        [0] The { PILE($pile) } is empty, and no card is left to take.
       *[other] The { PILE($pile) } is empty; you can take a card from the { PILE($piles, join: "or") }.
    }
rule-seaport-deck_not_taken = In play, single cards come from the face-up piles.
    .refusal = After the set-up, a single card comes from the left or right pile; from the deck you draw two and discard one.
rule-seaport-not_in_hand = A player plays only cards from the hand.
    .refusal = { COUNT($hand) ->
        [0] You do not hold { GOOD($goods) }; your hand is empty.
       *[other] You do not hold { GOOD($goods) }; your hand has { GOOD($hand) }.
    }
rule-ship-no_wildcards = Each wildcard of a load is a goods wildcard that the player holds.
    .refusal = The load has { wildcards }, but you hold { $held ->
        [0] no goods wildcard
       *[other] only { $held }
    }.
rule-ship-wrong_size = The ship for pairs takes 2, 4 or 6 cards and wildcards, and the others take 1 to 4.
    .refusal = { $loadable ->
        [true] The { SHIP($ship) } takes { LIST($sizes, join: "or") } cards and wildcards in all, not { $size }.
       *[false] The { SHIP($ship) } takes { LIST($sizes, join: "or") } cards and wildcards in all, and what you hold makes no load for it.
    }
rule-ship-not_identical = The ship for identical goods takes cards of one good.
    .refusal = This ship takes cards of one good only, not { GOOD($goods) }.
rule-ship-not_pairs = The ship for pairs takes pairs, each of a different good.
    .refusal = { $pairs ->
        [one] This load must be a pair, which { GOOD($goods) } cannot make.
       *[other] This load must be { $pairs } pairs, each of a different good, which { GOOD($goods) } cannot make.
    }
rule-ship-not_different = The ship for different goods takes no good twice.
    .refusal = This ship takes at most one card of each good, not { GOOD($goods) }.
rule-forum-not_in_forum = A forum action takes a tile that lies in the forum.
    .refusal = { COUNT($tiles) ->
        [0] You cannot take { FORUM_TILE($tile, form: "indefinite") }, since the forum is empty; you can only skip.
       *[other] The forum does not have { FORUM_TILE($tile, form: "indefinite") }; you can take { FORUM_TILE($tiles, join: "or") }.
    }
rule-recruit-empty_supply = Recruiting needs a token in the supply.
    .refusal = Your supply is empty, since all your { $tokens } tokens are in play; use one from a camp, or skip.
rule-military-not_adjacent = The leader moves across one border.
    .refusal = Your leader moves across one border, so it can go to { PROVINCE($borders, join: "or") }, but not to { PROVINCE($province) }.
rule-military-no_legionnaire = Deploying needs a legionnaire in the camp.
    .refusal = You have no legionnaire in the camp; recruit one first.
rule-military-leader_in_camp = Deploying needs the leader in a province.
    .refusal = Your leader is still in the camp; move it to { PROVINCE($borders, join: "or") } first.
rule-military-already_deployed = A player has one legionnaire in a province at most.
    .refusal = You have a legionnaire in { PROVINCE($province) } already; move your leader to a province without one.
rule-senate-last_space = A disc goes no further than the last space.
    .refusal = Your disc is on the senate's last space until the election; you can only skip.
rule-trajan-empty_stack = A Trajan tile is taken from a stack that has one.
    .refusal = { COUNT($stacks) ->
        [0] The { STACK($stack) } stack is empty, as all are; you can only skip.
       *[other] The { STACK($stack) } stack is empty; choose the { STACK($stacks, join: "or") } stack.
    }
rule-trajan-no_free_slot = With the arch in the centre, a player takes no Trajan tile.
    .refusal = All six of your slots hold a tile; you can only skip until you complete one.
rule-construction-no_worker = Building needs a worker in the camp.
    .refusal = You have no worker in the camp; recruit one first.
rule-construction-already_built = A player has one worker on a site at most.
    .refusal = You have a worker at { site } already; you can build at { EACH($sites, message: "open-site", join: "or") }.
rule-construction-not_adjacent = After the first, a player's workers go to sites that share an edge with one of that player's.
    .refusal = The site at { site } shares no edge with one of yours; you can build at { EACH($sites, message: "open-site", join: "or") }.
open-site = { ROW($row) } { COLUMN($column) }
rule-extra-wrong_tile = An action is repeated with its own extra tile or an extra action wildcard, which the player holds.
    .refusal = You cannot repeat your { TRAY($tray) } action with { FORUM_TILE($tile, form: "indefinite") }; spend { FORUM_TILE($tiles, form: "indefinite", join: "or") }, or skip.
rule-election-not_offered = The consul takes one of the senate's two bonus tiles.
    .refusal = The senate does not offer { BONUS_TILE($tile, wrap: "quoted") }; take { BONUS_TILE($tiles, wrap: "quoted", join: "or") }.

## Rules of a state

rule-state-cards = The game has five cards of each good.
rule-state-markers = Each seat has two markers of each colour.
rule-state-tokens = Each seat has 15 tokens, and one at most in a place.
rule-state-forum_tiles = Each forum tile is in one place that it can reach.
rule-state-trajan_tiles = Each Trajan tile is in one place that it can reach.
rule-state-demand_tiles = The game has five demand tiles of each kind.
rule-state-bonus_tiles = Each bonus tile is in one place.
rule-state-construction_tiles = Each construction tile is in one place.
rule-state-seats = Every seat that a state names is at the table.
rule-state-senate = Each seat has one disc on the senate track, listed furthest first.
rule-state-arch = A slot holds one tile; the arch is at a free one, if there is any.
rule-state-plus_two = Each +2 is on a different action, and comes from a completed tile.
rule-state-sites = A site has its tile exactly when it has no worker.
rule-state-provinces = A province with a leader or a legionnaire has no tile.
rule-state-discards = A discard pile is empty only when the deck is.
rule-state-clock = The time, the demands and the sizes of piles fit the quarter.
rule-state-points = Points in each category are within what the table can have given.
rule-state-pending = The pending decisions can arise in a turn, and can be answered.
rule-state-setup = During the set-up the table holds only the choices made so far.
