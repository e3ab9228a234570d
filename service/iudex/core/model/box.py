"""Holding the pieces that somebody names to what a game's box has."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from msgspec.structs import replace

from iudex.core.errors import Violation
from iudex.core.model.bags import unseen
from iudex.core.model.chance import Piece
from iudex.core.model.rulebook import Rulebook


def excess(
    rule: Rulebook, what: str, box: Sequence[Piece], named: Mapping[str, Sequence[Piece]]
) -> Iterator[Violation]:
    """A violation for each piece that the lists, by their pointers, name more often than the box
    has it. `what` calls several such pieces, with `{}` for their id."""
    for piece in dict.fromkeys(chain(*named.values())):
        counts = {pointer: pieces.count(piece) for pointer, pieces in named.items()}
        for violation in too_many(rule, what.format(piece), box.count(piece), counts):
            yield replace(violation, piece=piece)


def too_many(
    rule: Rulebook, what: str, most: int, counts: Mapping[str, int], or_else: str | None = None
) -> Iterator[Violation]:
    """A violation at the last pointer of `counts`, if they add up to over `most`."""
    total = sum(counts.values())
    if total > most:
        places = [pointer for pointer, count in counts.items() if count]
        shares = " + ".join(f"{counts[place]} in {place[1:]}" for place in places)
        found = f"{total} ({shares})" if len(places) > 1 else total
        advice = f"take {total - most} away" + (f", or {or_else}" if or_else else "")
        detail = f"There can be {span(0, most)} {what}, not {found}; {advice}."
        yield replace(rule.broken_at(places[-1], detail), most=most)


def left_in(box: Iterable[Piece], named: Mapping[str, Sequence[Piece]]) -> list[Piece]:
    return unseen(box, chain(*named.values()))


def span(least: int, most: int) -> str:
    return str(most) if least == most else f"{least} to {most}"
