"""What a seat may see of a state, and dealing at random what it may not."""

from itertools import islice
from operator import attrgetter
from typing import Annotated

from iudex.games.romans_go_home.components import CLAN_CARDS, ROUNDS
from iudex.games.romans_go_home.state import CLAN_COUNT, Cards, Clan, Open, OpenClan, State
from iudex.kit import Count
from iudex.kit.bags import bag, plus, unseen
from iudex.kit.rules import NOTHING_KNOWN, PER_SEAT, Hands, Known, Stream, fields_of


class TableClan(OpenClan):
    """A clan's cards and forts. `hand` and `face_down` are null for all but their owner."""

    neutral: bool
    hand: Cards | None
    hand_count: Count
    face_down: Cards | None
    face_down_count: Count
    undrawn_count: Count


class Table(Open):
    """All that is public in a state, under the same names, and the seat's own cards."""

    clans: Annotated[tuple[TableClan, ...], CLAN_COUNT, PER_SEAT]
    fort_pile_count: Count


# A table is made at every step of training, and by position these take half the time.
# mypy cannot tell how many they are.
_open_fields = attrgetter(*Open.__struct_fields__)
_open_clan_fields = attrgetter(*OpenClan.__struct_fields__)


def table(state: State, viewer: int | None) -> Table:
    return Table(  # type: ignore[misc]
        *_open_fields(state),
        clans=tuple(
            TableClan(  # type: ignore[misc]
                *_open_clan_fields(clan),
                neutral=state.is_neutral(seat),
                hand=clan.hand if seat == viewer else None,
                hand_count=len(clan.hand),
                face_down=clan.face_down if seat == viewer else None,
                face_down_count=len(clan.face_down),
                undrawn_count=len(clan.undrawn),
            )
            for seat, clan in enumerate(state.clans)
        ),
        fort_pile_count=len(state.fort_pile),
    )


def sample(table: Table, viewer: int | None, stream: Stream, known: Known = NOTHING_KNOWN) -> State:
    seen = [*table.out_forts, *(fort.value for fort in table.wall)]
    seen += [fort for clan in table.clans for fort in clan.forts]
    return State(
        **fields_of(Open, table),
        clans=tuple(
            _sample_clan(clan, seat == viewer, known.get(seat, ()), ROUNDS - table.round, stream)
            for seat, clan in enumerate(table.clans)
        ),
        fort_pile=stream.shuffled(unseen(bag(table.options.forts), seen)),
    )


def _sample_clan(
    shown: TableClan, own: bool, known: Cards, later_rounds: int, stream: Stream
) -> Clan:
    hand, face_down = (shown.hand or (), shown.face_down or ()) if own else (known, ())
    seen = shown.face_up + shown.discarded + hand + face_down
    cards = iter(stream.shuffled(unseen(CLAN_CARDS, seen)))
    return Clan(
        **fields_of(OpenClan, shown),
        hand=hand if own else plus(hand, *islice(cards, shown.hand_count - len(hand))),
        face_down=face_down if own else tuple(islice(cards, shown.face_down_count)),
        undrawn=bag(cards),
        later_decks=tuple(stream.shuffled(CLAN_CARDS) for _ in range(later_rounds)),
    )


HANDS: Hands[State, Table] = Hands(
    cards=Cards, hand=lambda state, seat: state.clans[seat].hand, sample=sample
)
