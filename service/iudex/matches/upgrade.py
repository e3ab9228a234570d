"""Matches of format 1, which release 1.1.0 stored."""

from typing import Any

import msgspec
from msgspec import Raw, Struct

from iudex.core.errors import IudexError
from iudex.core.model.events import Acted, GameEnded
from iudex.matches import codec, names, turns
from iudex.matches.limits import Stage
from iudex.matches.match import (
    FORMAT,
    Announcement,
    Match,
    MatchResult,
    Played,
    UndoInfo,
    Undone,
    stage_of,
)
from iudex.referee import Game, State, get_game
from iudex.stores.errors import StoreUnavailable


class _Played(Struct, array_like=True, tag="played"):
    version: int
    action: Raw
    # Null if a bot chose the action, or if it revealed something.
    undo: tuple[int, int | None, tuple[int, ...]] | None
    # How many versions before it were no entry of the log. Only in those did a seat change hands.
    period: int = 0


_ENTRY: msgspec.json.Decoder[Any] = msgspec.json.Decoder(_Played | Undone)


def stage_and_time(key: bytes, stored: bytes, now: int) -> tuple[Stage, int]:
    """What its store did not write down: its stage, and when it last changed."""
    try:
        match = codec.decode_match(key, stored)
    except IudexError:
        return "started", now  # It is damaged, and kept for the operator to see.
    is_over = match.started is not None and not any(seat.asked for seat in match.seats)
    return "finished" if is_over else stage_of(match), match.time - match.ahead


def compact(key: bytes, stored: bytes, log: list[bytes]) -> bytes | None:
    """The same version in today's format, which needs no log. None if there is nothing to do,
    or if the match cannot be read here."""
    try:
        match = codec.decode_match(key, stored)
        if match.format == FORMAT:
            return None
        upgrade(get_game(match.game), key, match, log)
    except IudexError:
        return None
    return codec.encode_match(key, match)


def upgrade(game: Game, key: bytes, match: Match, log: list[bytes]) -> None:
    """Works out what format 1 did not keep, and takes the log into the archive."""
    actions = _standing(key, match, log)
    for number, seat in enumerate(match.seats):
        seat.name = names.distinct(seat.name, (other.name for other in match.seats[:number]))
        seat.silent_since = match.time
    match.format, match.log_length = FORMAT, 0
    if match.started is None:
        return

    states, acted = _replay(game, match, actions)
    archive = []
    for played, event, by_bot in zip(actions, acted, _by_bot(match, actions, acted), strict=True):
        archive.append(Played(played.version, played.action, by_bot))
        match.seats[event.seat].bot_actions += by_bot
    match.archive = codec.encode_archive(archive)

    if (status := game.status(states[-1])).finished:
        match.result = MatchResult("rules", tuple(status.winners))
        match.announcements = [Announcement(actions[-1].version, GameEnded(match.result.winners))]
    else:
        match.undo_stack = _undo_stack(match, actions, states)


def _standing(key: bytes, match: Match, log: list[bytes]) -> list[_Played]:
    if len(log) < match.log_length:
        raise StoreUnavailable(codec.DAMAGED)
    actions: list[_Played] = []
    for index, stored in enumerate(log[: match.log_length]):
        entry = _ENTRY.decode(codec.checked_json(key, stored))
        if isinstance(entry, Undone):
            actions.pop()
            match.last_archived_undo = entry.version
        else:
            entry.period = entry.version - index
            actions.append(entry)
    return actions


def _replay(game: Game, match: Match, actions: list[_Played]) -> tuple[list[State], list[Acted]]:
    """The state before each action and after the last, and how each action was told."""
    states = [game.new(len(match.seats), match.deal_seed, msgspec.json.decode(match.options))]
    acted = []
    for played in actions:
        state, events = game.apply(
            states[-1], codec.action_decoder(game.rules).decode(played.action)
        )
        assert isinstance(events[0], Acted)
        states.append(state)
        acted.append(events[0])
    return states, acted


def _by_bot(match: Match, actions: list[_Played], acted: list[Acted]) -> list[bool]:
    """An action that revealed something does not say who chose it, but the others of its period
    do. Failing those, each version between two periods has changed the hands of one seat."""
    known = {
        (played.period, event.seat): played.undo is None
        for played, event in zip(actions, acted, strict=True)
        if not event.revealed
    }
    assert match.started is not None
    period, is_bot = match.started + 1, [seat.token_hash is None for seat in match.seats]
    persons = [number for number, bot in enumerate(is_bot) if not bot]
    by_bot = []
    for played, event in zip(actions, acted, strict=True):
        changed = [n for n in persons if known.get((played.period, n), is_bot[n]) != is_bot[n]]
        unknown = [n for n in persons if (played.period, n) not in known]
        if len(unknown) == 1 and (played.period - period - len(changed)) % 2:
            changed += unknown
        for number in changed:
            is_bot[number] = not is_bot[number]
        period = played.period
        by_bot.append(is_bot[event.seat])
    return by_bot


def _undo_stack(match: Match, actions: list[_Played], states: list[State]) -> list[UndoInfo]:
    stack: list[UndoInfo] = []
    after = match.state
    for played, state in zip(reversed(actions), reversed(states[:-1]), strict=True):
        if played.undo is None or len(stack) == turns.MAX_UNDO_DEPTH:
            break
        before = codec.as_json(state)
        stack.insert(0, UndoInfo(*played.undo, codec.difference(before, after)))
        after = before
    return stack
