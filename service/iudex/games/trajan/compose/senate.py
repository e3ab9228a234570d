"""The discs on the senate track."""

from collections.abc import Iterator

from iudex.games.trajan.components import SENATE_TRACK
from iudex.games.trajan.compose.given import Given
from iudex.games.trajan.rulebook import Rule
from iudex.games.trajan.state import State
from iudex.kit.bags import span
from iudex.kit.rules import Violation


def violations(given: Given, players: int) -> Iterator[Violation]:
    if given.senate is None:
        return
    if sorted(disc.seat for disc in given.senate) != list(range(players)):
        detail = (
            f"The senate has one disc for each of the seats {span(0, players - 1)}; "
            "list them all, with space 0 for those at the start."
        )
        yield Rule.SENATE.broken_at("/senate", detail)
    for index, disc in enumerate(given.senate):
        if disc.space >= len(SENATE_TRACK):
            detail = (
                f"The spaces count from {span(0, len(SENATE_TRACK) - 1)}, so there is no "
                f"{disc.space}; give the space's place on the track, not its printed number."
            )
            yield Rule.SENATE.broken_at(f"/senate/{index}/space", detail)
    spaces = [disc.space for disc in given.senate]
    if spaces != sorted(spaces, reverse=True):
        detail = "The furthest disc comes first, and in a stack the top one; list them so."
        yield Rule.SENATE.broken_at("/senate", detail)


def lay(state: State, given: Given) -> None:
    state.senate = given.senate or state.senate
    for disc in state.senate:
        player = state.seats[disc.seat]
        player.points = player.points.having("senate", sum(SENATE_TRACK[: disc.space + 1]))
