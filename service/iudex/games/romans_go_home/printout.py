"""A table as text for a terminal."""

from collections.abc import Iterable, Iterator

from iudex.games.romans_go_home.components import POSITIONS, ROUNDS, STRENGTH, Card
from iudex.games.romans_go_home.table import Table, TableClan


def describe_table(table: Table) -> str:
    battle = table.battle
    phase = "planning" if table.pending else "over"
    forts = {fort.position: fort.value for fort in table.wall}
    lines = [
        f"Round {table.round} of {ROUNDS}, {f'battle at {battle.position}' if battle else phase}",
        "Position " + "".join(f"{position:>4}" for position in range(POSITIONS)),
        "Fort     " + "".join(f"{forts.get(position, '.'):>4}" for position in range(POSITIONS)),
    ]
    if battle and (seduction := battle.seduction):
        lines.append(
            f"Seat {seduction.seat} has seduced seat {seduction.target}'s {seduction.card}."
        )
    for seat, clan in enumerate(table.clans):
        lines += ["", f"Seat {seat}{' (neutral)' if clan.neutral else ''}", *_clan(clan)]
    return "\n".join(lines)


def _clan(clan: TableClan) -> Iterator[str]:
    yield f"  Face up    {_cards(clan.face_up)}{f'; fresh: {clan.fresh}' if clan.fresh else ''}"
    yield f"  Face down  {_hidden(clan.face_down, clan.face_down_count)}"
    yield f"  Hand       {_hidden(clan.hand, clan.hand_count)}"
    yield f"  Discarded  {_cards(clan.discarded)}"
    yield f"  Forts      {', '.join(map(str, clan.forts)) or '-'}"


def _hidden(cards: tuple[Card, ...] | None, count: int) -> str:
    return _cards(cards) if cards is not None else " ".join("?" * count) or "-"


def _cards(cards: Iterable[Card]) -> str:
    return ", ".join(f"{card} {STRENGTH[card]}" for card in cards) or "-"
