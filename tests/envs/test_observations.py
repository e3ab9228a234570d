"""An observation holds all of a seat's table, and nothing else."""

from collections import defaultdict
from itertools import islice
from math import log2
from typing import Annotated, Literal

import msgspec
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from msgspec import UNSET, Meta, UnsetType, inspect
from msgspec.structs import replace

import iudex
from iudex.core.definition.field_types import is_per_seat
from iudex.core.model.shapes import LOOSE, Count, Record, SeatNumber
from iudex.envs.field_values import bare, choices, without_null
from iudex.envs.layout import layout_of
from iudex.envs.observations import TableEncoders
from tests.support.envs import features, for_each_table, offered, random_steps, started, take


def changes(value, kind, seats):
    """Values of the same type that differ in one place, at any depth."""
    if value is None or value is UNSET:
        return
    if present := without_null(kind):
        yield None
        yield from changes(value, present, seats)
    elif values := choices(kind, seats, 0):
        yield from islice((other for other in values if other != value), 1)
    elif isinstance(value, int):
        yield value + 1 if value < bare(kind).le else value - 1
    elif isinstance(value, str):
        yield value[:-1] + "?"
    elif isinstance(value, tuple):
        if len(value) > (bare(kind).min_length or 0) and not is_per_seat(kind):
            yield value[:-1]
        for index, item in enumerate(value):
            for other in changes(item, bare(kind).item_type, seats):
                yield (*value[:index], other, *value[index + 1 :])
    else:
        for field in bare(kind).fields:
            for other in changes(getattr(value, field.name), field.type, seats):
                yield replace(value, **{field.name: other})


@for_each_table()
def test_changing_any_field_of_a_table_changes_the_observation(game, players):
    env, referee = started(game, players), iudex.get_game(game)
    states = [env.position for _ in random_steps(env)] + [env.position]
    seats, kind = len(referee.scores(env.position)), inspect.type_info(referee.rules.shapes.table)
    layout, tried = layout_of(referee.rules, seats), 0
    for index, state in enumerate(states[:: -1 - len(states) // 8]):
        seat = index % players
        table = referee.view(state, seat).table
        observation = layout.observation(table, seat, ()).tobytes()
        for changed in changes(table, kind, seats):
            assert layout.observation(changed, seat, ()).tobytes() != observation, changed
            tried += 1
    assert tried > 10


@for_each_table()
def test_no_two_tables_of_a_game_are_observed_alike(game, players):
    env, referee, tables = started(game, players), iudex.get_game(game), defaultdict(set)
    for _ in random_steps(env):
        for seat, agent in enumerate(env.agents):
            table = msgspec.json.encode(referee.rules.table(env.position, seat))
            tables[env.observe(agent)["observation"].tobytes()].add((seat, table))
    assert {len(alike) for alike in tables.values()} == {1}


@for_each_table()
def test_dealing_the_hidden_pieces_anew_changes_nothing_for_any_agent(game, players):
    referee = iudex.get_game(game)
    if referee.rules.sample is None:
        pytest.skip("the game cannot deal its hidden pieces anew")
    env, twin = started(game, players), started(game, players)
    states = [env.position for _ in random_steps(env)]
    for state in states[:: 1 + len(states) // 25]:
        env.reset(options={"position": state})
        for seat, agent in enumerate(env.agents):
            twin.reset(options={"position": referee.sample(referee.view(state, seat), seed=1)})
            assert data_equivalence(twin.observe(agent), env.observe(agent), exact=True)
            assert twin.infos[agent] == env.infos[agent] == {}


def test_seats_that_choose_at_once_are_asked_in_turn_and_see_nothing_of_the_other_s_choice():
    seen = []
    for choice in (0, -1):
        env = started("romans-go-home")
        assert not env.observe("player_1")["action_mask"].any()
        while env.agent_selection == "player_0":
            take(env, offered(env)[choice])
        seen.append((env.position.clans[0].face_down, env.observe("player_1")))
    assert seen[0][0] != seen[1][0]
    assert data_equivalence(seen[0][1], seen[1][1], exact=True)


def test_only_the_seat_that_picks_sees_its_picks():
    env = started("trajan")
    own, rival = features(env, "player_0"), features(env, "player_1")
    take(env, "fill_tray colours[]=green")
    assert features(env, "player_0") == own | {
        "picked#fill_tray colours[]=green": 1,
        "picked_order=fill_tray colours[]=green": 1,
    }
    assert features(env, "player_1") == rival


def test_each_seat_comes_first_in_its_own_observation():
    trajan = iudex.get_game("trajan")
    hands = [{"hand": ["wine"]}, {"hand": ["oil", "oil", "oil"]}, {"hand": []}]
    env = started("trajan", 3, position=trajan.compose(3, {"turn": 1, "seats": hands}, seed=1))
    first, second = features(env, "player_0"), features(env, "player_1")
    assert {"me=0", "turn=me+1", "seats[me].hand#wine"} <= first.keys()
    assert {"me=1", "turn=me"} <= second.keys()
    assert second["seats[me].hand#oil"] == first["seats[me+1].hand_count"] == log2(1 + 3)
    assert second["seats[me+2].hand_count"] == 1
    assert [name for name in first if "hand#" in name] == ["seats[me].hand#wine"]


def test_a_pile_is_observed_in_its_order_to_the_bottom():
    env, pile = started("trajan"), ("wine", "oil", "fish", "gems", "furs") * 4
    seen = []
    for cards in pile, (*pile[:-2], "furs", "gems"):
        discards = env.position.discards.having("left", cards)
        env.reset(options={"position": replace(env.position, discards=discards)})
        seen.append(features(env, "player_0"))
    assert {"discards.left[0]=wine", "discards.left[1]=oil"} <= seen[0].keys()
    differing = {name for name, _ in seen[0].items() ^ seen[1].items()}
    assert differing == {f"discards.left[10:]{end}" for end in ("=furs", "=gems", "~")}


@for_each_table()
def test_each_feature_and_action_has_a_name_of_its_own(game, players):
    env = started(game, players)
    seen = env.observe("player_0")
    assert len(set(env.feature_names)) == len(env.feature_names) == len(seen["observation"])
    assert len(set(env.action_names)) == len(env.action_names) == len(seen["action_mask"]) <= 600


def test_an_observation_is_the_caller_s_to_change():
    env = started("trajan")
    before = features(env, "player_0"), offered(env)
    for part in env.observe("player_0").values():
        part[:] = 0
    assert (features(env, "player_0"), offered(env)) == before


class Bid(Record, frozen=True):
    seat: SeatNumber
    chips: Count


class Oddments(Record, frozen=True):
    word: Annotated[str, LOOSE]
    wide: Annotated[int, Meta(ge=-(2**53) + 1, le=2**53 - 1)]
    only: Literal["one"] | None
    history: Annotated[tuple[Bid, ...], LOOSE]
    bag: Annotated[tuple[Bid, ...], LOOSE]
    rows: Annotated[tuple[Annotated[tuple[bool | None, ...], LOOSE], ...], Meta(max_length=2)]
    later: Count | UnsetType = UNSET


def test_types_that_our_games_do_not_use_are_observed_whole_and_within_their_bounds():
    bids = tuple(Bid(number % 3, 5 * number) for number in range(200))
    table = Oddments("Würfel" * 30, -(2**52), "one", bids, bids[:9], ((True, None) * 20, ()), 0)
    kind = inspect.type_info(Oddments)
    encoder = TableEncoders(seats=3, viewer=1, unordered={("bag",)}, shared={}).of(kind)
    tables = [table, replace(table, later=UNSET), *changes(table, kind, seats=3)]
    rows = np.array([np.frombuffer(encoder.encode(each), np.float32) for each in tables])
    assert len(np.unique(rows, axis=0)) == len(tables) > 450
    _, low, high = zip(*encoder.features, strict=True)
    assert (np.float32(low) <= rows).all()
    assert (rows <= np.float32(high)).all()
