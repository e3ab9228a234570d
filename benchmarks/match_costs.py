"""What a match costs as it grows: a late undo, a crowd that sees one, a poll, and a full store."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from statistics import median

from benchmarks import match_scripts as scripts
from benchmarks.match_scripts import GAME, SEATS, Instances, Move, Step, spread
from iudex.matches import codec
from iudex.matches.store import StoredMatch
from tests.support.remote_match import RemoteMatch, wait_for_waiting

EARLY, LATE = 20, 500
UNDOS = 200
SPECTATORS = POLLED = 200
FEW, MANY = 10, 100_000


def _undoable_move(on: Instances, number: int) -> Move:
    """The first from that number on, in a new match that has been played up to it."""
    while True:
        game = on.new_game()
        for index, move in enumerate(game[number:-1], number):
            if not move.revealed:
                on.cpu([[[earlier.act] for earlier in game[:index]]])
                return move


def _undoing(move: Move, times: int) -> list[Step]:
    steps: list[Step] = []
    for step in range(move.step, move.step + 2 * times, 2):
        act = {"step": step, "action": move.body["action"]}
        steps.append([scripts.request(f"{move.match.path}/act", act, move.token)])
        steps.append([scripts.request(f"{move.match.path}/undo", {"step": step + 1}, move.token)])
    return steps


def undo(on: Instances) -> None:
    pairs = [
        [on.cpu([_undoing(_undoable_move(on, number), UNDOS)]) / UNDOS for number in (LATE, EARLY)]
        for _ in range(on.rounds)
    ]
    late, early = map(median, zip(*pairs, strict=True))
    on.show(
        f"an action and its undo: {late:,.0f} µs of CPU at the {LATE}th, {early:,.0f} at the "
        f"{EARLY}th  {spread([late / early for late, early in pairs])}"
    )


def undo_before_a_crowd(on: Instances) -> None:
    move, seconds = _undoable_move(on, LATE), []
    steps = iter(_undoing(move, on.rounds))
    for act, take_back in zip(steps, steps, strict=True):
        on.cpu([[act]])
        version = move.match.ok(on.first, None)["version"]
        wait = scripts.request(f"{move.match.path}?after={version}&wait=25&describe=true", None)
        with ExitStack() as crowd:
            readers = [crowd.enter_context(scripts.sent(wait, on.first)) for _ in range(SPECTATORS)]
            wait_for_waiting(on.first, SPECTATORS)
            before = on.cpu_so_far()
            on.cpu([[take_back]])
            for reader in readers:
                scripts.skip_reply(reader)
            seconds.append((on.cpu_so_far() - before) / 1e6)
    on.show(
        f"a late undo, seen by {SPECTATORS} spectators with describe: {median(seconds):.2f} s of "
        f"CPU (at most {max(seconds):.2f})"
    )


def poll(on: Instances) -> None:
    entries, gets = [], []
    for _ in range(POLLED):
        match = RemoteMatch(on.first, GAME, SEATS)
        for _ in range(3):
            version = match.play(on.first, 0)["version"]
        token = match.tokens[0]
        entries.append({"game": GAME, "match": match.id, "token": token, "after": version})
        gets.append([scripts.request(f"{match.path}?after={version}", None, token)])
    polls = [[scripts.request("/v1/matches/poll", {"matches": entries})]]
    pairs = [(on.cpu([polls * 20]) / 20, on.cpu([gets * 2]) / 2) for _ in range(on.rounds)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    on.show(
        f"a poll of {POLLED} unchanged matches: {ours:,.0f} µs of CPU against {theirs:,.0f} by "
        f"GET  {spread([ours / theirs for ours, theirs in pairs])}"
    )


def full_store(on: Instances) -> None:
    """The store must be empty at first."""

    def cost_of_a_move() -> float:
        games = [[[move.act] for move in on.new_game()[:400]] for _ in range(on.rounds)]
        return median(on.cpu([game]) / len(game) for game in games)

    def fill(count: int) -> None:
        for left in range(count, 0, -200):
            keys = [os.urandom(16) for _ in range(min(left, 200))]
            on.store.restore([finished._replace(key=key) for key in keys])

    finished = _finished_match(on, on.new_game())
    fill(FEW - 1)
    few, before = cost_of_a_move(), on.store.usage().bytes
    fill(MANY - FEW)
    each = (on.store.usage().bytes - before) / (MANY - FEW)
    on.show(f"a finished match takes {each / 1000:.1f} KB of the store")
    many = cost_of_a_move()
    on.show(
        f"a move among {MANY:,} finished matches: {many:,.0f} µs of CPU against {few:,.0f} among "
        f"{FEW}  {many / few:.2f}x"
    )


def _finished_match(on: Instances, game: Sequence[Move]) -> StoredMatch:
    on.cpu([[[move.act] for move in game]])
    key = codec.key_of(game[0].match.id)
    return next(stored for stored in on.store.dump() if stored.key == key)
