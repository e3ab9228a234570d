"""Whatever play can reach can be composed, and whatever is composed is valid.

`IUDEX_COMPOSE_SEEDS=90 pytest tests/questions/test_compose_any_position.py` is a longer sweep.
"""

import os
import random
from dataclasses import replace
from functools import cache

import pytest
from msgspec import inspect

import iudex
from iudex.core.definition.field_types import type_of
from iudex.parsing.tolerant import unwrapped
from tests.support.damage import Vandal
from tests.support.games import plain, playout

SEEDS = range(int(os.environ.get("IUDEX_COMPOSE_SEEDS", 3)))
# For each game: the list by seat, the fields of the position, and those of a seat.
FIELDS = {
    "trajan": (
        "seats",
        "quarter time turn demands forum senate ships provinces sites",
        "trays slots arch plus_two hand display forum_tiles kept_tiles construction_tiles "
        "bonus_tiles leader camp_workers camp_legionnaires",
    ),
    "romans-go-home": ("clans", "round wall", "forts hand"),
}
TABLES = pytest.mark.parametrize(
    ("game_id", "players"),
    [(game, players) for game in FIELDS for players in iudex.get_game(game).rules.player_counts],
)


def options_for(game_id, players, seed):
    if game_id == "trajan":
        # The longest laps use up the supplies, the stacks and the deck.
        return {"lap_length": [40, None, 6][seed % 3], "quick_setup": bool(seed % 2)}
    chance = random.Random(seed)
    return {
        "neutrals": max(seed % (5 - players), 2 - players),
        "forts": [chance.randint(-3, 8) for _ in range(18)],
        "wall_order": ["lowest", "lowest_positive"][seed % 2],
        "powers": chance.choice(["face_up", "revealed"]),
    }


@cache
def reached(game_id, players, seed):
    """The options of a random game, and all the fields of up to six of its positions."""
    game, options = iudex.get_game(game_id), options_for(game_id, players, seed)
    starts = [
        state
        for state, action, _, _ in playout(game, game.new(players, seed, options), seed)
        if action.type == "sow"
        or (action.type == "place" and all(len(clan.hand) == 7 for clan in state.clans[:players]))
    ]
    return options, [fields_of(plain(state)) for state in starts[:: -(len(starts) // 6 + 1)]]


def fields_of(state):
    """By (seat, name). The position's own have no seat."""
    by_seat, shared, own = FIELDS[state["game"]]
    return {(None, name): state[name] for name in shared.split()} | {
        (seat, name): player[name]
        for seat, player in enumerate(state[by_seat])
        for name in own.split()
    }


def as_given(game_id, fields):
    given, seats = {}, []
    for (seat, name), value in fields.items():
        seats += [{} for _ in range(len(seats), (-1 if seat is None else seat) + 1)]
        (given if seat is None else seats[seat])[name] = value
    return given | {FIELDS[game_id][0]: seats}


def composed(game_id, players, options, fields, seed):
    game = iudex.get_game(game_id)
    state = game.compose(players, as_given(game_id, fields), seed, options)
    assert game.load(plain(state)) == state
    assert fields.items() <= fields_of(plain(state)).items()
    return state


@TABLES
@pytest.mark.parametrize("seed", SEEDS)
def test_any_subset_of_a_reached_position_is_kept_and_plays_to_the_end(game_id, players, seed):
    game, chance = iudex.get_game(game_id), random.Random(seed)
    options, positions = reached(game_id, players, seed)
    for whole in positions:
        states = []
        for share in 0.2, 0.5, 0.8, 1:
            subset = {key: value for key, value in whole.items() if chance.random() < share}
            states.append(composed(game_id, players, options, subset, chance.randrange(1000)))
    # The last position is the game's first, so the latest is played on too.
    for start in chance.choice(states), composed(game_id, players, options, positions[0], seed):
        steps = list(playout(game, start, seed))
        for _, _, state, _ in steps[::-20]:
            game.load(plain(state))
        assert game.status(steps[-1][2]).finished


@TABLES
@pytest.mark.parametrize("seed", SEEDS[::3])
def test_so_is_each_field_alone_and_all_but_each_field(game_id, players, seed):
    options, (latest, *_) = reached(game_id, players, seed)
    for key, value in latest.items():
        composed(game_id, players, options, {key: value}, seed)
        composed(game_id, players, options, {k: latest[k] for k in latest if k != key}, seed)


def answer_to(game, players, given, seed, options):
    try:
        state = game.compose(players, given, seed, options)
    except iudex.InvalidRequest:
        return "malformed"
    except iudex.ImpossibleSetup as refusal:
        for violation in refusal.errors:
            # The composer's own sentences end in advice, unlike those of the invariants.
            assert "; " in violation.detail
            assert violation.pointer.split("/")[2] in given
        return "impossible"
    assert game.legal_actions(game.load(plain(state)))
    return "valid"


@TABLES
@pytest.mark.parametrize("seed", SEEDS[::3])
def test_damaged_and_mixed_wishes_give_a_valid_state_or_advice(game_id, players, seed):
    game, chance = iudex.get_game(game_id), random.Random(seed)
    options, positions = reached(game_id, players, seed)
    # From other games too, with other numbers of players.
    positions = positions + reached(game_id, 4, seed + 1)[1] + reached(game_id, 2, seed)[1]
    vandal = Vandal([as_given(game_id, fields) for fields in positions])
    answers = set()
    for _ in range(80):
        sources, share = chance.sample(positions, chance.choice([1, 2])), chance.random() ** 2
        mixed = {k: v for fields in sources for k, v in fields.items() if chance.random() < share}
        given = plain(as_given(game_id, mixed))
        if chance.random() < 0.6:
            given = vandal.harmed(given, chance)
        answers.add(answer_to(game, players, given, seed, options))
    assert answers == {"valid", "malformed", "impossible"}


def arbitrary(kind, chance, share):
    """Any value of a declared type. Numbers and lists are mostly small, so that many can be."""
    kind, _ = unwrapped(kind)
    match kind:
        case inspect.StructType():
            sent = [field for field in kind.fields if field.required or chance.random() < share]
            return {field.name: arbitrary(field.type, chance, share) for field in sent}
        case inspect.VarTupleType():
            size = kind.min_length or min(kind.max_length, int(chance.paretovariate(1) * 1.5) - 1)
            return [arbitrary(kind.item_type, chance, share) for _ in range(size)]
        case inspect.LiteralType():
            return chance.choice(kind.values)
    return min(kind.le, max(kind.ge, int(chance.gauss(1, chance.choice([1, 8])))))


@TABLES
@pytest.mark.parametrize("seed", SEEDS[::3])
def test_so_does_any_wish_of_the_right_shape(game_id, players, seed):
    game, chance = iudex.get_game(game_id), random.Random(seed)
    shape = type_of(game.rules.composer.given)
    wishes = [arbitrary(shape, chance, chance.choice([0.1, 0.3, 0.6])) for _ in range(100)]
    answers = {answer_to(game, players, given, seed, None) for given in wishes}
    assert answers == {"valid", "impossible"}


def test_what_a_composer_overlooks_is_refused_at_the_nearest_given_field():
    rules = iudex.get_game("romans-go-home").rules

    def careless(players, seed, options, given):
        state = rules.composer.compose(players, seed, options, given)
        state.clans[0].fresh = "axe"
        return state

    game = iudex.Game(replace(rules, composer=replace(rules.composer, compose=careless)))
    with pytest.raises(iudex.ImpossibleSetup) as refused:
        game.compose(2, {"clans": [{"forts": [8]}]})
    assert [(f.pointer, f.rule) for f in refused.value.errors] == [
        ("/given/clans/0", "state.fresh")
    ]
