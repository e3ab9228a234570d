"""Every rule that a set-up or a state of Romans Go Home! can break."""

from iudex.kit.rules import Rulebook


class Rule(Rulebook):
    CLANS = "setup.clans"
    CARD_COUNT = "state.cards"
    FORT_COUNT = "state.forts"
    FRESH = "state.fresh"
    CLOCK = "state.clock"
    BATTLE = "state.battle"
    LEGION = "state.legion"
    PENDING = "state.pending"
