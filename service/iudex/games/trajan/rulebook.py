"""Every rule that a state of Trajan can break."""

from iudex.kit.rules import Rulebook


class Rule(Rulebook):
    CARD_COUNT = "state.cards"
    MARKER_COUNT = "state.markers"
    TOKEN_COUNT = "state.tokens"
    FORUM_TILE_COUNT = "state.forum_tiles"
    TRAJAN_TILE_COUNT = "state.trajan_tiles"
    DEMAND_COUNT = "state.demand_tiles"
    BONUS_TILE_COUNT = "state.bonus_tiles"
    CONSTRUCTION_TILE_COUNT = "state.construction_tiles"
    SEATS = "state.seats"
    SENATE = "state.senate"
    ARCH = "state.arch"
    PLUS_TWO = "state.plus_two"
    SITES = "state.sites"
    PROVINCES = "state.provinces"
    DISCARDS = "state.discards"
    CLOCK = "state.clock"
    POINTS = "state.points"
    PENDING = "state.pending"
    SETUP = "state.setup"
