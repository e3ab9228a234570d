"""A table as text for a terminal."""

from collections.abc import Iterable, Iterator

from iudex.games.romans_go_home import powers
from iudex.games.romans_go_home.components import LEGION_FORTS_TO_WIN, POSITIONS, ROUNDS, Card
from iudex.games.romans_go_home.table import Table, TableClan
from iudex.kit.text import Translator, columns


def lines(translator: Translator, table: Table) -> Iterator[str]:
    say, battle = translator.say, table.battle
    phase = "over" if not table.pending else "battle" if battle else "planning"
    position = battle.position if battle else None
    yield say("table-round", round=table.round, rounds=ROUNDS, phase=phase, position=position)
    forts = {fort.position: fort.value for fort in table.wall}
    yield from columns(
        [
            [say("table-battles"), *(f"{n + 1:>3}" for n in range(POSITIONS))],
            [say("table-wall"), *(f"{forts.get(n, '.'):>3}" for n in range(POSITIONS))],
        ]
    )
    if battle and (seduction := battle.seduction):
        yield say(
            "table-seduction", seat=seduction.seat, target=seduction.target, card=seduction.card
        )
    # Neutral clans can win only against a single player.
    solo = len(table.clans) - table.options.neutrals == 1
    for seat, clan in enumerate(table.clans):
        yield from ("", say("table-clan", seat=seat, neutral=clan.neutral))
        yield from columns(_clan(translator, clan), indent="  ")
        if powers.legion_forts(clan) >= LEGION_FORTS_TO_WIN and (solo or not clan.neutral):
            yield f"  {say('event-legion_win.text', seat=seat)}"


def _clan(translator: Translator, clan: TableClan) -> Iterator[tuple[str, str]]:
    def shown(cards: Iterable[Card]) -> str:
        return ", ".join(translator.pieces("card", [card], "strength") for card in cards) or "-"

    def hidden(cards: tuple[Card, ...] | None, count: int) -> str:
        return shown(cards) if cards is not None else " ".join("?" * count) or "-"

    yield translator.say("table-face_up"), shown(clan.face_up)
    if clan.fresh:
        yield translator.say("table-fresh"), shown([clan.fresh])
    yield translator.say("table-face_down"), hidden(clan.face_down, clan.face_down_count)
    yield translator.say("table-hand"), hidden(clan.hand, clan.hand_count)
    yield translator.say("table-discarded"), shown(clan.discarded)
    yield translator.say("table-forts"), ", ".join(map(str, clan.forts)) or "-"
