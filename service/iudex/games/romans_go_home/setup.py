"""Options, the deal, and laying out a new game."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from iudex.games.romans_go_home import rounds
from iudex.games.romans_go_home.components import (
    CLAN_CARDS,
    CLAN_COUNTS,
    DEFAULT_FORTS,
    ROUNDS,
    SOLO_NEUTRALS,
    Card,
)
from iudex.games.romans_go_home.rulebook import Rule
from iudex.games.romans_go_home.state import (
    FORMAT,
    Cards,
    Clan,
    FortDeck,
    Forts,
    Neutrals,
    Powers,
    Settings,
    State,
    WallOrder,
)
from iudex.kit import Record
from iudex.kit.bags import bag
from iudex.kit.rules import Dealer, ImpossibleSetup, Log

Decks = Annotated[tuple[Cards, ...], Meta(max_length=8)]


class Options(Record, frozen=True):
    neutrals: Annotated[
        Neutrals | None,
        Meta(description="Clans run by the service. By default 2 with one player, else 0."),
    ] = None
    forts: Annotated[
        FortDeck, Meta(description="The forts' values. A negative one is a Legion fort.")
    ] = DEFAULT_FORTS
    wall_order: Annotated[
        WallOrder, Meta(description="Among which forts the lowest and highest move to the ends.")
    ] = "lowest"
    powers: Annotated[
        Powers, Meta(description="Which cards count for collisions, seductions and ties.")
    ] = "face_up"


class Deal(Record, frozen=True):
    """Fixes the top of any pile, top first; the seed shuffles the rest. `clans[seat][round]` is
    that clan's deck in that round, from 0."""

    forts: Forts | UnsetType = UNSET
    clans: Annotated[tuple[Decks, ...], Meta(max_length=8)] | UnsetType = UNSET


def fill_options(players: int, options: Options) -> Settings:
    neutrals = options.neutrals
    if neutrals is None:
        neutrals = SOLO_NEUTRALS if players == 1 else 0
    if players + neutrals not in CLAN_COUNTS:
        detail = f"Players and neutrals together must be 2 to 4, not {players} + {neutrals}."
        raise ImpossibleSetup([Rule.CLANS.broken_at("/options/neutrals", detail)])
    return Settings(neutrals, bag(options.forts), options.wall_order, options.powers)


def set_up(players: int, seed: str, options: Settings, deal: Deal, log: Log) -> State:
    dealer = Dealer("romans-go-home", seed)
    clans = players + options.neutrals
    dealt = dict(enumerate(deal.clans or ()))
    if len(dealt) > clans:
        dealer.refuse(f"clans/{clans}", f"This game has only {clans} clans.")
    state = State(
        game="romans-go-home",
        format=FORMAT,
        options=options,
        round=0,
        pending=(),
        wall=(),
        battle=None,
        out_forts=(),
        clans=tuple(_new_clan(dealer, seat, dealt.get(seat, ())) for seat in range(clans)),
        fort_pile=dealer.pile("forts", options.forts, deal.forts or ()),
    )
    dealer.check()
    rounds.begin(state, log)
    return state


def _new_clan(dealer: Dealer, seat: int, tops: tuple[tuple[Card, ...], ...]) -> Clan:
    if len(tops) > ROUNDS:
        dealer.refuse(f"clans/{seat}/{ROUNDS}", f"A game has only {ROUNDS} rounds.")
    dealt = dict(enumerate(tops))
    decks = (dealer.pile(f"clans/{seat}/{n}", CLAN_CARDS, dealt.get(n, ())) for n in range(ROUNDS))
    return Clan(
        face_up=(),
        fresh=None,
        discarded=(),
        forts=(),
        hand=(),
        face_down=(),
        undrawn=(),
        later_decks=tuple(decks),
    )
