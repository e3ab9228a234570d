"""Positions of Trajan, laid out with the pieces of one box so that each is a valid state.

A test names the pieces that matter, as ids separated by spaces. The rest go where they do no
harm: under their piles, out of the game, or to the last seat.
"""

from collections import Counter

import iudex
from iudex.games.trajan import components as c
from tests.support.games import plain
from tests.support.match import Match

TRAJAN = iudex.get_game("trajan")
# On the sites each column has one type, and each row its number plus 2 in points.
SITE_TYPES = ("stairs", "door", "fountain", "roof", "window")


def new_game(players=2, seed="ostia", deal=None, **options):
    return Match(TRAJAN, TRAJAN.new(players, seed, options, deal))


def composed(players=2, **given):
    """The start of a turn, from the fields of `compose`, where no pile's order matters."""
    return Match(TRAJAN, TRAJAN.compose(players, given, "ostia"))


def position(asked="sow", players=2, *, rivals=(), lap_length=None, **pieces):
    """Seat 0 is `asked`. `pieces` are the keywords of `Layout.seat`, for seat 0, and of
    `Layout.board`. `rivals` has those of the other seats, in order."""
    layout = Layout(players, lap_length)
    board = {name: pieces.pop(name) for name in Layout.board.__kwdefaults__ if name in pieces}
    for seat, own in enumerate([pieces, *rivals, *[{}] * players][:players]):
        layout.seat(seat, **own)
    layout.board(**board)
    layout.state["pending"] = [{"decision": asked, "tray": None}]
    return Match(TRAJAN, layout.state)


def end_of_quarter(players=2, *, demands="bread games religion", **pieces):
    """Seat 0 has just ended the turn that closes a quarter's fourth round."""
    last_turn = position("senate", players, lap_length=10, time=10, demands=demands, **pieces)
    return last_turn.do("skip")


class Box:
    """The pieces of one kind that are not yet laid out."""

    def __init__(self, pieces):
        self.left = list(pieces)

    def take(self, names):
        for name in names.split():
            self.left.remove(name)
        return names.split()

    def fill(self, pile, size, fits=lambda piece: True):
        """Adds pieces under `pile` until it has `size`."""
        for piece in self.left.copy():
            if len(pile) < size and fits(piece):
                pile += self.take(piece)
        return pile


class Layout:
    def __init__(self, players, lap_length):
        self.state = plain(TRAJAN.new(players, "layout", {"lap_length": lap_length}))
        self.state["provinces"] = {name: {"tile": None, "legionnaires": []} for name in c.PROVINCES}
        self.state["sites"] = [
            [{"tile": f"{kind}_{row + 2}", "workers": []} for kind in SITE_TYPES]
            for row in range(c.ROWS)
        ]
        self.cards = Box(c.ALL_CARDS)
        self.forum_tiles = Box(c.ALL_FORUM_TILES)
        self.trajan_tiles = Box(c.ALL_TRAJAN_TILES)
        self.bonus_tiles = Box(c.ALL_BONUS_TILES)

    def seat(
        self, seat, *, trays=None, slots=None, arch="", plus_two="", kept="", hand="", display="",
        tiles="", yellow="", grey="", leader=None, legionnaires="", workers=(), supply=None,
        camp_workers=1, camp_legionnaires=1,
    ):  # fmt: skip
        player, slots = self.state["seats"][seat], slots or {}
        player["trays"] = _trays(trays or {})
        player["slots"] = [
            {"tray": tray, "tile": self.trajan_tiles.take(tile)[0]} for tray, tile in slots.items()
        ]
        player["arch"] = arch or next((tray for tray in c.TRAYS if tray not in slots), None)
        player["plus_two"] = plus_two.split()
        player["kept_tiles"] = self.trajan_tiles.take(kept)
        player["points"]["trajan_tiles"] = _tile_points(player["kept_tiles"])
        player["hand"], player["display"] = self.cards.take(hand), self.cards.take(display)
        player["forum_tiles"] = self.forum_tiles.take(tiles)
        player["bonus_tiles"] = [
            {"tile": tile, "side": side}
            for side, names in (("yellow", yellow), ("grey", grey))
            for tile in self.bonus_tiles.take(names)
        ]
        player["leader"] = leader
        for province in legionnaires.split():
            self.state["provinces"][province]["legionnaires"].append(seat)
        for row, column in workers:
            self._build(seat, self.state["sites"][row][column])
        spare = c.TOKENS_PER_PLAYER - len(workers) - len(legionnaires.split()) - camp_legionnaires
        player["camp_legionnaires"] = camp_legionnaires
        # A small supply leaves its tokens in the worker camp.
        player["camp_workers"] = camp_workers if supply is None else spare - supply
        player["supply"] = spare - player["camp_workers"]

    def board(
        self, *, quarter=1, time=0, demands="", demand_pile="", senate=None, ship_backs="",
        deck="", deck_size=99, left=None, right=None, forum="", provinces=None, forum_pile="",
        forum_pile_size=None, extra_pile="", offered="", bonus_pile="", stacks=None,
        stack_sizes=None,
    ):  # fmt: skip
        """Piles are top first. `senate` gives each seat's space, the leading disc first."""
        state = self.state
        state["quarter"], state["time"] = quarter, time
        state["ships"] |= dict.fromkeys(ship_backs.split(), "back")
        if senate:
            state["senate"] = [{"seat": seat, "space": space} for seat, space in senate.items()]
        for disc in state["senate"]:
            climbed = sum(c.SENATE_TRACK[: disc["space"] + 1])
            state["seats"][disc["seat"]]["points"]["senate"] = climbed
        self._demands(demands, demand_pile)
        self._cards(deck, deck_size, {"left": left, "right": right})
        self._forum(forum, provinces or {}, forum_pile, forum_pile_size, extra_pile)
        self._bonus_tiles(offered, bonus_pile)
        self._stacks(stacks or {}, stack_sizes or {})

    def _build(self, seat, site):
        player = self.state["seats"][seat]
        if tile := site["tile"]:
            player["construction_tiles"].append(tile)
            player["points"]["construction"] += c.CONSTRUCTION_FACES[tile].points
        site.update(tile=None, workers=[*site["workers"], seat])

    def _demands(self, shown, top):
        box, state = Box(c.ALL_DEMANDS), self.state
        state["demands"], pile = box.take(shown), box.take(top)
        state["out_demands"] = box.fill([], c.DEMANDS_PER_QUARTER * (state["quarter"] - 1))
        state["demand_pile"] = pile + box.left

    def _cards(self, top, size, discards):
        box, state = self.cards, self.state
        deck = box.take(top)
        piles = {pile: box.take(cards or "") for pile, cards in discards.items()}
        for pile, cards in discards.items():
            state["discards"][pile] = box.fill(piles[pile], 1 if cards is None else 0)
        state["deck"] = box.fill(deck, size)
        state["seats"][-1]["display"] += box.left

    def _forum(self, shown, provinces, top, size, extra_top):
        box, state = self.forum_tiles, self.state
        state["forum"], pile, extras = box.take(shown), box.take(top), box.take(extra_top)
        for province, tile in provinces.items():
            (state["provinces"][province]["tile"],) = box.take(tile)
        refills = state["quarter"] - 1
        if size is None:
            size = len(state["forum_pile"]) - refills * c.FORUM_SIZE[len(state["seats"])]
        state["forum_pile"] = box.fill(pile, size, lambda tile: tile not in c.EXTRA_PILE)
        state["extra_pile"] = box.fill(
            extras,
            len(state["extra_pile"]) - refills * c.EXTRA_TILES_PER_QUARTER,
            lambda tile: extras.count(tile) < c.EXTRA_PILE.get(tile, 0),
        )
        state["out_forum_tiles"] = box.left

    def _bonus_tiles(self, offered, top):
        box, state = self.bonus_tiles, self.state
        offered, pile = box.take(offered), box.take(top)
        size = len(state["bonus_pile"]) - c.BONUS_TILES_PER_QUARTER * (state["quarter"] - 1)
        state["senate_bonus_tiles"] = box.fill(offered, c.BONUS_TILES_PER_QUARTER)
        state["bonus_pile"] = box.fill(pile, size)
        state["seats"][-1]["bonus_tiles"] += [{"tile": tile, "side": "grey"} for tile in box.left]

    def _stacks(self, tops, sizes):
        box, state = self.trajan_tiles, self.state
        # Each +2 on the table comes from a completed tile.
        marked = sum(len(player["plus_two"]) for player in state["seats"])
        out = box.fill([], marked, c.STACK_TILES["plus_two"].__contains__)
        for stack, tiles in c.STACK_TILES.items():
            state["trajan_stacks"][stack] = box.fill(
                box.take(tops.get(stack, "")), sizes.get(stack, len(tiles)), tiles.__contains__
            )
        state["out_trajan_tiles"] = out + box.left
        state["seats"][-1]["points"]["trajan_tiles"] += _tile_points(out + box.left)


def _trays(named):
    """The markers that are not named are dealt round the trays that are not."""
    trays = {tray: named.get(tray, "").split() for tray in c.TRAYS}
    spare = [tray for tray in c.TRAYS if tray not in named]
    rest = Counter(c.COLOURS * c.MARKERS_PER_COLOUR) - Counter(" ".join(named.values()).split())
    for index, colour in enumerate(rest.elements()):
        trays[spare[index // 2 % len(spare)]].append(colour)
    return trays


def _tile_points(tiles):
    return sum(c.TRAJAN_FACES[tile].points for tile in tiles)
