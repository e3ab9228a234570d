"""Positions of Romans Go Home!, laid out with each clan's nine cards so that they are valid.

A clan is written `"axe druid | queen sword"`. Left of the bar are its older face-up cards. Right
of it are its face-down cards, of which the first is revealed now. Without a bar it has no older
cards. Cards that are not named are further down the row, discarded or undrawn.
"""

import msgspec

import iudex
from iudex.games.romans_go_home import RULES
from iudex.games.romans_go_home.components import CLAN_CARDS
from tests.support.games import plain
from tests.support.match import Match

ROMANS = iudex.get_game("romans-go-home")
READINGS = ("face_up", "revealed")


def new_game(players=2, *decks, wall=(), seed="vallum", **options):
    """`decks` are the tops of the clans' decks in the first round, and `wall` that of the forts."""
    deal = {"forts": wall, "clans": [[deck.split()] for deck in decks]}
    return Match(ROMANS, ROMANS.new(players, seed, options, deal))


def composed(players=2, **given):
    """The start of a round, from the fields of `compose`."""
    return Match(ROMANS, ROMANS.compose(players, given, "vallum"))


def battle(*clans, wall=(4, 5, 6), forts=(), round=3, neutrals=0, powers="face_up"):
    """The battle for the first fort of `wall`, which is what still stands of it.

    `forts` are those that each clan has captured. The last `neutrals` clans are neutral.
    """
    position, players = 6 - len(wall), len(clans) - neutrals
    captured = [*forts, *[()] * len(clans)][: len(clans)]
    pile = [1] * 6 * (3 - round)
    placed = [*wall, *pile, *(fort for held in captured for fort in held)]
    out = [1] * (18 - len(placed))
    options = {"neutrals": neutrals, "powers": powers, "forts": placed + out}
    document = plain(ROMANS.new(players, "layout", options)) | {
        "round": round,
        "pending": [],
        "wall": [{"position": at, "value": fort} for at, fort in enumerate(wall, position)],
        "fort_pile": pile,
        "out_forts": out,
        "clans": [
            _clan(cards, position, seat < players)
            | {"forts": captured[seat], "later_decks": [CLAN_CARDS] * (3 - round)}
            for seat, cards in enumerate(clans)
        ],
    }
    state, log = msgspec.convert(document, RULES.shapes.state), []
    RULES.normalize(state)
    RULES.advance(state, log)
    return Battle(state, log)


def _clan(cards, position, has_hand):
    older, _, row = (part.split() for part in cards.rpartition("|"))
    rest = list(CLAN_CARDS)
    for card in older + row:
        rest.remove(card)

    def take(count):
        return [rest.pop() for _ in range(count)]

    return {
        "face_up": older,
        "fresh": None,
        "discarded": take(position - len(older)),
        "face_down": row + take(6 - position - len(row)),
        "hand": take(int(has_hand)),
        "undrawn": rest,
    }


class Battle(Match):
    """One battle. The game runs on into the next ones, which these properties leave out."""

    def __init__(self, state, log):
        super().__init__(ROMANS, state, log)
        self._fought, self._later = [], []
        self._record(log)

    def do(self, kind, seat=None, **fields):
        super().do(kind, seat, **fields)
        self._record(self._events)
        return self

    @property
    def asked(self):
        return [] if self._later else super().asked

    @property
    def report(self):
        return [ROMANS.describe(event) for event in self._fought]

    def facts(self, kind=None):
        return [event for event in plain(self._fought) if kind in (None, event["type"])]

    @property
    def totals(self):
        (counted,) = self.facts("totals_counted")
        return [each["total"] for each in counted["totals"]]

    @property
    def captor(self):
        (result,) = self.facts("fort_captured") + self.facts("fort_discarded")
        return result.get("seat")

    @property
    def fort(self):
        (captured,) = self.facts("fort_captured")
        return captured["fort"]

    @property
    def left(self):
        """The cards that each clan has face up as the next battle begins."""
        reveals = self._next_reveals()
        for reveal in reveals:
            reveal["face_up"].remove(reveal["card"])
        return [" ".join(reveal["face_up"]) for reveal in reveals]

    @property
    def revealed_next(self):
        return [reveal["card"] for reveal in self._next_reveals()]

    def _next_reveals(self):
        assert self._later, f"The battle still waits for {self.asked}."
        reveals = [event for event in plain(self._later) if event["type"] == "card_revealed"]
        return reveals[: len(self.state.clans)]

    def _record(self, events):
        for event in events:
            is_next = self._fought and event.type in ("battle_started", "round_started")
            (self._later if self._later or is_next else self._fought).append(event)
