"""Every rule that an action or a state of Trajan can break."""

from iudex.core.rulebook import Rulebook


class Rule(Rulebook):
    MARKERS_PLACED = "setup.markers_placed", "A tray is filled with markers not yet placed."
    SAME_STACK = "setup.same_stack", "A seat's three starting tiles come from different stacks."
    EMPTY_TRAY = "sow.empty_tray", "A sowing starts from a tray that has markers."
    WRONG_ORDER = "sow.wrong_order", "A sowing's order names each lifted marker once."
    NOT_LIFTED = "drop.not_lifted", "Only a lifted marker can be dropped."
    HAS_PLUS_TWO = "plus_two.already_placed", "An action has one +2 at most."
    EMPTY_PILE = "seaport.empty_pile", "Cards are drawn or taken from a pile that has one."
    DECK_NOT_TAKEN = "seaport.deck_not_taken", "In play, single cards come from the discard piles."
    NOT_IN_HAND = "seaport.not_in_hand", "A seat plays only cards that it holds."
    NO_WILDCARDS = "ship.no_wildcards", "Each wildcard of a load is a wild_commodity tile held."
    WRONG_SIZE = (
        "ship.wrong_size",
        "The pairs ship takes 2, 4 or 6 cards and wildcards, and the others take 1 to 4.",
    )
    NOT_IDENTICAL = "ship.not_identical", "The identical ship takes cards of one good."
    NOT_PAIRS = "ship.not_pairs", "The pairs ship takes pairs, each of another good."
    NOT_DIFFERENT = "ship.not_different", "The different ship takes no good twice."
    NOT_IN_FORUM = "forum.not_in_forum", "A forum action takes a tile that lies in the forum."
    EMPTY_SUPPLY = "recruit.empty_supply", "Recruiting needs a token in the supply."
    NOT_ADJACENT = "military.not_adjacent", "The leader moves across one border."
    NO_LEGIONNAIRE = "military.no_legionnaire", "Deploying needs a legionnaire in the camp."
    LEADER_IN_CAMP = "military.leader_in_camp", "Deploying needs the leader in a province."
    PROVINCE_HELD = "military.already_deployed", "A seat has one legionnaire in a province at most."
    LAST_SPACE = "senate.last_space", "A disc goes no further than the last space."
    EMPTY_STACK = "trajan.empty_stack", "A Trajan tile is taken from a stack that has one."
    NO_FREE_SLOT = "trajan.no_free_slot", "With its arch in the centre a seat takes no Trajan tile."
    NO_WORKER = "construction.no_worker", "Building needs a worker in the camp."
    SITE_HELD = "construction.already_built", "A seat has one worker on a site at most."
    SITE_APART = (
        "construction.not_adjacent",
        "After its first, a seat's workers go to sites that share an edge with one of its own.",
    )
    WRONG_EXTRA = (
        "extra.wrong_tile",
        "An action is repeated with its own extra tile or a wild_extra, which the seat holds.",
    )
    NOT_OFFERED = "election.not_offered", "The consul takes one of the senate's two bonus tiles."

    CARD_COUNT = "state.cards", "The game has five cards of each good."
    MARKER_COUNT = "state.markers", "Each seat has two markers of each colour."
    TOKEN_COUNT = "state.tokens", "Each seat has 15 tokens, and one at most in a place."
    FORUM_TILE_COUNT = "state.forum_tiles", "Each forum tile is in one place that it can reach."
    TRAJAN_TILE_COUNT = "state.trajan_tiles", "Each Trajan tile is in one place that it can reach."
    DEMAND_COUNT = "state.demand_tiles", "The game has five demand tiles of each kind."
    BONUS_TILE_COUNT = "state.bonus_tiles", "Each bonus tile is in one place."
    CONSTRUCTION_TILE_COUNT = "state.construction_tiles", "Each construction tile is in one place."
    SEATS = "state.seats", "Every seat that a state names is at the table."
    SENATE = "state.senate", "Each seat has one disc on the senate track, listed furthest first."
    ARCH = "state.arch", "A slot holds one tile; the arch is at a free one, if there is any."
    PLUS_TWO = "state.plus_two", "Each +2 is on another action, and comes from a completed tile."
    SITES = "state.sites", "A site has its tile just when it has no worker."
    PROVINCES = "state.provinces", "A province with a leader or a legionnaire has no tile."
    DISCARDS = "state.discards", "A discard pile is empty only when the deck is."
    CLOCK = "state.clock", "The time, the demands and the sizes of piles fit the quarter."
    POINTS = "state.points", "Points in each category are within what the table can have given."
    PENDING = "state.pending", "The pending decisions can arise in a turn, and can be answered."
    SETUP = "state.setup", "During the set-up the table holds only the choices made so far."
