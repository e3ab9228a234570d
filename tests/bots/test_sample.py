"""`sample`: the same table, with all that it hides dealt uniformly."""

import random
from collections import Counter
from itertools import combinations, product

import pytest

import iudex
from iudex.games import GAMES
from iudex.games.trajan import components as c
from tests.support.chance import assert_fits
from tests.support.games import TABLES, nearest, plain, positions
from tests.support.particulars import always_hides_much
from tests.support.trajan import TRAJAN

ROMANS = iudex.get_game("romans-go-home")


def samples(game, state, seat, count=900):
    view = game.view(state, seat)
    return [game.sample(view, seed) for seed in range(count)]


@pytest.mark.parametrize("game_id", GAMES)
def test_any_viewer_at_any_decision_gets_a_valid_state_with_the_same_table(game_id):
    game, counts, asked = iudex.get_game(game_id), GAMES[game_id].player_counts, Counter()
    for players, seed in product(counts, range(4)):
        for state in positions(game_id, players, seed):
            decisions = frozenset(each.decision for each in game.status(state).to_act)
            asked[players, decisions] += 1
            if asked[players, decisions] > 3:
                continue
            for seat in None, *range(players):
                view = plain(game.view(state, seat))
                twin = game.load(iudex.to_json(game.sample(view, seed)))
                assert plain(game.view(twin, seat)) == view
    assert {name for _, names in asked for name in names} == GAMES[game_id].decisions.keys()


@pytest.mark.parametrize("game_id", GAMES)
def test_the_seed_decides_the_deal(game_id):
    game = iudex.get_game(game_id)
    view = game.view(game.new(nearest(game_id, 2), "start"), 0)
    assert game.sample(view, "a") == game.sample(view, "a")
    assert game.sample(view, "a") != game.sample(view, "b") or not always_hides_much(game_id)


def test_trajan_s_hands_and_piles_are_dealt_uniformly():
    state = TRAJAN.new(2, "uniform", {"quick_setup": True})
    dealt = samples(TRAJAN, state, 0)
    unseen_cards = state.deck + state.seats[1].hand
    assert_fits([card for each in dealt for card in each.seats[1].hand], unseen_cards)
    for place in 0, -1:
        assert_fits([each.deck[place] for each in dealt], unseen_cards)
        assert_fits([each.demand_pile[place] for each in dealt], state.demand_pile)
        assert_fits([each.bonus_pile[place] for each in dealt], state.bonus_pile)
    for stack in c.STACKS:
        below = [each.trajan_stacks[stack][1] for each in dealt]
        assert_fits(below, state.trajan_stacks[stack][1:])


def test_trajan_s_extra_tiles_are_split_between_their_two_piles_as_a_deal_would():
    seen = ["extra_forum", "extra_seaport", "extra_senate", "extra_senate"]
    deal = {"forum": [seen[0], *["bread"] * 8, *["games"] * 7], "extra": seen[1:]}
    state = TRAJAN.new(2, "split", deal=deal)
    # Every way to turn up these four: one of the forum pile's six, three of the extra pile's 12.
    ways = [
        one
        for one in c.EXTRA_PILE
        for three in combinations([*c.EXTRA_PILE] * 2, 3)
        if sorted([one, *three]) == seen
    ]
    dealt = samples(TRAJAN, state, None)
    assert_fits(
        [kind for each in dealt for kind in c.EXTRA_PILE if kind not in each.forum_pile], ways
    )
    first_others = [next(t for t in each.forum_pile if t not in c.EXTRA_PILE) for each in dealt]
    assert_fits(first_others, [tile for tile in state.forum_pile if tile not in c.EXTRA_PILE])


def test_the_clans_cards_and_the_forts_are_dealt_uniformly():
    state = ROMANS.new(2, "uniform", {"neutrals": 1})
    state, _ = ROMANS.apply(state, {"seat": 1, "type": "place", "cards": state.clans[1].hand[:2]})
    dealt, cards = samples(ROMANS, state, 0), state.clans[0].later_decks[0]
    assert {each.clans[0].hand for each in dealt} == {state.clans[0].hand}
    assert_fits([each.clans[1].face_down[0] for each in dealt], cards)
    assert_fits([card for each in dealt for card in each.clans[1].hand], cards)
    assert_fits([each.clans[2].face_down[-1] for each in dealt], cards)
    assert_fits([each.clans[0].later_decks[1][0] for each in dealt], cards)
    assert_fits([each.fort_pile[0] for each in dealt], state.fort_pile)


@pytest.mark.parametrize(
    ("game_id", "path", "value"),
    [
        ("trajan", ("seat",), 3),
        ("trajan", ("table", "deck_count"), 3),
        ("trajan", ("table", "extra_pile_count"), 999),
        ("trajan", ("table", "seats", 0, "hand"), ["fish"] * 6),
        ("trajan", ("table", "seats", 0, "hand"), None),
        ("trajan", ("table", "seats", 1, "hand"), ["fish"]),
        ("trajan", ("table", "seats", 1, "hand_count"), 99),
        ("trajan", ("table", "trajan_stack_tops", "points", "tile"), None),
        ("romans-go-home", ("seat",), 3),
        ("romans-go-home", ("table", "fort_pile_count"), 1),
        ("romans-go-home", ("table", "clans", 0, "hand"), ["queen", "queen"]),
        ("romans-go-home", ("table", "clans", 1, "face_down_count"), 7),
        ("romans-go-home", ("table", "clans", 1, "neutral"), True),
    ],
)
def test_a_view_that_cannot_be_is_refused(game_id, path, value):
    game = iudex.get_game(game_id)
    view = plain(game.view(positions(game_id, 2)[26], 0))
    put(view, path, value)
    with pytest.raises(iudex.ImpossibleState) as refused:
        game.sample(view)
    assert all(
        violation.rule and violation.pointer.startswith("/") for violation in refused.value.errors
    )


@pytest.mark.parametrize(("game_id", "players"), TABLES)
def test_a_garbled_view_is_refused_or_gives_a_valid_state(game_id, players):
    game, chance, outcomes = iudex.get_game(game_id), random.Random(players), Counter()
    states = positions(game_id, players)
    for _ in range(250):
        view, donor = (
            plain(game.view(chance.choice(states), chance.choice([None, 0]))) for _ in range(2)
        )
        # Parts of another view of the game are well formed, and seldom fit.
        donated = dict(parts(donor["table"], ("table",)))
        differing = [
            path
            for path, part in parts(view["table"], ("table",))
            if donated.get(path, part) != part
        ]
        for path in sorted(chance.sample(differing, min(2, len(differing))), key=len, reverse=True):
            put(view, path, donated[path])
        try:
            state = game.sample(view, 0)
        except iudex.ImpossibleState:
            outcomes["refused"] += 1
        else:
            assert game.load(iudex.to_json(state)) == state
    # In a small game, parts may fit anywhere.
    assert outcomes["refused"] > 100 or not always_hides_much(game_id)


def parts(value, path):
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key), part
            yield from parts(part, (*path, key))


def put(document, path, value):
    for key in path[:-1]:
        document = document[key]
    document[path[-1]] = value
