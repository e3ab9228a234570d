"""The final scoring of a game that was played at a real table."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from iudex.games.trajan import components as c
from iudex.games.trajan import final_scoring
from iudex.games.trajan.components import MAX_SEATS, SeatNumber
from iudex.games.trajan.final_scoring import Holdings
from iudex.games.trajan.rulebook import Rule
from iudex.games.trajan.state import Bonus, Seats
from iudex.games.trajan.tally.events import BonusTileCounted, SetCounted, TieBroken, TrackCounted
from iudex.kit import Event, Record
from iudex.kit.bags import excess, span, too_many
from iudex.kit.questions import Calculator
from iudex.kit.rules import GameEnded, ImpossibleState, Log, Points, Scored, Violation

_CONSTRUCTION_TYPES = [face.type for face in c.CONSTRUCTION_FACES.values()]
_TOKENS = ("camp_workers", "camp_legionnaires", "site_workers", "province_legionnaires")


class TallySeat(Holdings, frozen=True, omit_defaults=True):
    """What one player has. Whatever is left out is none."""

    track: Annotated[Points, Meta(description="The score on the board.")] = 0


class TallyQuestion(Record, frozen=True):
    """What each player has after the last quarter's election. The final scoring is added to that,
    with wildcards used where they pay best."""

    seats: Annotated[tuple[TallySeat, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    election: Annotated[
        Seats | None,
        Meta(description="All seats as they placed in the last election, which breaks ties."),
    ] = None


class BonusPoints(Struct):
    tile: c.BonusTile
    side: c.BonusSide
    points: int


class TallyScore(Struct):
    """`breakdown` has `track` and the six categories of the final scoring."""

    seat: SeatNumber
    points: int
    breakdown: dict[str, int]
    rank: int
    bonus_tiles: list[BonusPoints]


class TallyAnswer(Struct):
    """`events` give the reason for each point, seat by seat, and then the result."""

    winners: list[SeatNumber]
    scores: list[TallyScore]
    events: list[Event]


def tally(table: TallyQuestion) -> TallyAnswer:
    if violations := list(_violations(table)):
        raise ImpossibleState(violations)
    breakdowns = [{"track": held.track} | final_scoring.points(held) for held in table.seats]
    totals = [sum(breakdown.values()) for breakdown in breakdowns]
    ranks = final_scoring.ranks(totals, table.election or ())
    scores = [
        TallyScore(seat, totals[seat], breakdowns[seat], ranks[seat], _bonus_tiles(held))
        for seat, held in enumerate(table.seats)
    ]
    winners = [score.seat for score in scores if score.rank == 1]

    log: Log = []
    for held, score in zip(table.seats, scores, strict=True):
        log += _reasons(held, score)
    for total in sorted(set(totals), reverse=True):
        tied = tuple(seat for seat in table.election or () if totals[seat] == total)
        if len(tied) > 1:
            log.append(TieBroken(tied, total))
    return TallyAnswer(winners, scores, [*log, GameEnded(tuple(winners))])


def _bonus_tiles(held: Holdings) -> list[BonusPoints]:
    scored = zip(held.bonus_tiles, final_scoring.bonus_points(held), strict=True)
    return [BonusPoints(bonus.tile, bonus.side, points) for bonus, points in scored]


def _reasons(held: Holdings, score: TallyScore) -> Iterator[Event]:
    for category, points in score.breakdown.items():
        if category == "track":
            yield TrackCounted(score.seat, points)
        elif category == "construction_sets":
            yield from _sets(held, score.seat)
        elif category == "bonus_tiles":
            yield from _bonuses(held, score)
        elif points:
            yield Scored(score.seat, category, points)


def _sets(held: Holdings, seat: int) -> Iterator[Event]:
    types = final_scoring.with_wild_construction(held)
    for kind in dict.fromkeys(types):
        if points := final_scoring.set_points(types.count(kind)):
            tiles = held.construction.count(kind)
            # A wildcard that pays nowhere may lie with a set that is full without it.
            wildcards = min(types.count(kind), max(c.SET_POINTS)) - tiles
            yield SetCounted(seat, kind, tiles, wildcards, points)


def _bonuses(held: Holdings, score: TallyScore) -> Iterator[Event]:
    wildcards = final_scoring.bonus_wildcards(held)
    for bonus, scored in zip(held.bonus_tiles, score.bonus_tiles, strict=True):
        count = final_scoring.bonus_count(held, c.BONUS_FACES[bonus.tile])
        yield BonusTileCounted(
            score.seat, bonus.tile, bonus.side, count, wildcards.count(bonus), scored.points
        )


def _violations(table: TallyQuestion) -> Iterator[Violation]:
    seats = {f"/seats/{seat}": held for seat, held in enumerate(table.seats)}
    displays = {f"{at}/display": held.display for at, held in seats.items()}
    yield from excess(Rule.CARD_COUNT, "{} cards", c.ALL_CARDS, displays)
    cards = {at: len(display) for at, display in displays.items()}
    cards |= {f"{at}/hand_cards": held.hand_cards for at, held in seats.items()}
    yield from too_many(Rule.CARD_COUNT, "cards", len(c.ALL_CARDS), cards)
    built = {f"{at}/construction": held.construction for at, held in seats.items()}
    yield from excess(Rule.CONSTRUCTION_TILE_COUNT, "{} tiles", _CONSTRUCTION_TYPES, built)
    tiles = {f"{at}/forum_tiles": held.forum_tiles for at, held in seats.items()}
    yield from excess(Rule.FORUM_TILE_COUNT, "{} tiles", c.ALL_FORUM_TILES, tiles)
    bonuses = {
        f"{at}/bonus_tiles": [b.tile for b in held.bonus_tiles] for at, held in seats.items()
    }
    yield from excess(Rule.BONUS_TILE_COUNT, "{} bonus tiles", c.ALL_BONUS_TILES, bonuses)

    for at, held in seats.items():
        tokens = {f"{at}/{name}": getattr(held, name) for name in _TOKENS}
        yield from too_many(Rule.TOKEN_COUNT, "tokens of a seat", c.TOKENS_PER_PLAYER, tokens)
        deployed = {f"{at}/province_legionnaires": held.province_legionnaires}
        yield from too_many(
            Rule.TOKEN_COUNT, "legionnaires of a seat in provinces", len(c.PROVINCES), deployed
        )
        unfinished = {f"{at}/unfinished_trajan_tiles": held.unfinished_trajan_tiles}
        yield from too_many(Rule.ARCH, "tiles beside a seat's trays", len(c.TRAYS), unfinished)

    if table.election and sorted(table.election) != list(range(len(seats))):
        detail = (
            f"The election lists each of the seats {span(0, len(seats) - 1)} once, the consul "
            "first; list them all, or leave it out."
        )
        yield Rule.SEATS.broken_at("/election", detail)


TALLY = Calculator(
    name="tally",
    summary="Add up the final scores of a real table",
    question=TallyQuestion,
    answer=TallyAnswer,
    events=(TrackCounted, Scored, SetCounted, BonusTileCounted, TieBroken, GameEnded),
    calculate=tally,
    example=TallyQuestion(
        seats=(
            TallySeat(
                track=87,
                hand_cards=3,
                camp_workers=1,
                site_workers=5,
                construction=("door", "door", "roof"),
                display=("wine", "fish"),
                forum_tiles=("wild_construction", "bread"),
                bonus_tiles=(Bonus("wine_fish", "yellow"),),
            ),
            TallySeat(track=101, site_workers=3, bonus_tiles=(Bonus("workers", "grey"),)),
        ),
        election=(1, 0),
    ),
)
