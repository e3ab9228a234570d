"""`sample` with a `count`, and with the cards that are `known` to be in a hand."""

import dataclasses

import pytest

import iudex
from iudex.api.routes.lookahead import FEW_SAMPLES
from iudex.bot_queue import BotQueue
from iudex.core.model.bags import holds, minus
from iudex.games import GAMES
from tests.support.chance import assert_fits
from tests.support.games import TABLES, midgame, plain, positions
from tests.support.particulars import always_hides_much
from tests.support.trajan import TRAJAN

ROMANS = iudex.get_game("romans-go-home")
# Seat 0 sees four of the five wines.
STATE = TRAJAN.compose(
    3,
    {"seats": [{"hand": ["wine"] * 4}, {"hand": ["wine", "oil", "oil"]}, {"hand": ["fish"] * 2}]},
    "ostia",
)
VIEW = plain(TRAJAN.view(STATE, 0))
# Seat 2 is a neutral clan.
ROMANS_VIEW = plain(ROMANS.view(ROMANS.new(2, "vallum", {"neutrals": 1}), 0))


def hand(seat, *cards):
    return {"seat": seat, "hand": list(cards)}


@pytest.mark.parametrize("game_id", GAMES)
def test_a_count_adds_states_that_begin_with_the_one_sample(client, game_id):
    view = client.ok(game_id, "view", state=midgame(game_id), seat=0)
    one, few, more = (
        client.ok(game_id, "sample", view=view, seed=1, count=n) for n in (None, 3, 5)
    )
    assert list(one) == ["state"]
    assert one["state"] == few["state"] == few["states"][0]
    assert (few["states"], len(more["states"])) == (more["states"][:3], 5)
    assert more["states"] == plain(iudex.get_game(game_id).samples(view, 5, seed=1))
    for state in more["states"]:
        assert client.ok(game_id, "view", state=state, seat=0) == view
        assert more["states"].count(state) == 1 or not always_hides_much(game_id)


@pytest.mark.parametrize("count", [0, 101])
def test_a_count_is_from_1_to_100(client, count):
    problem = client.problem("trajan", "sample", {"view": VIEW, "count": count}, "invalid_request")
    with pytest.raises(iudex.InvalidRequest) as caught:
        TRAJAN.samples(VIEW, count)
    assert problem["errors"] == plain(caught.value.errors)


@pytest.mark.parametrize(("count", "waits"), [(FEW_SAMPLES, 0), (100, 1)])
def test_only_many_samples_wait_for_the_bots(client, monkeypatch, count, waits):
    turns = []
    monkeypatch.setattr(BotQueue, "run", lambda queue, work, *_: turns.append(work) or work())
    assert len(client.ok("trajan", "sample", view=VIEW, count=count)["states"]) == count
    assert len(turns) == waits


@pytest.mark.parametrize(("game_id", "players"), [t for t in TABLES if GAMES[t[0]].hands])
def test_any_true_knowledge_is_kept_in_valid_states_with_the_same_table(game_id, players):
    game, hand_of = iudex.get_game(game_id), GAMES[game_id].hands.hand
    states = positions(game_id, players)
    for number, state in enumerate(states[:: len(states) // 12 + 1]):
        seats = range(len(game.scores(state)))
        known = [hand(seat, *hand_of(state, seat)[(number + seat) % 3 :]) for seat in seats]
        for viewer in None, number % players:
            view = game.view(state, viewer)
            for sample in game.samples(view, 2, number, known):
                assert game.load(iudex.to_json(sample)) == sample
                assert game.view(sample, viewer) == view
                assert all(holds(hand_of(sample, k["seat"]), k["hand"]) for k in known)


def test_the_rest_of_a_hand_is_dealt_uniformly():
    known = [hand(1, "oil")]
    dealt = [state for seed in range(9) for state in TRAJAN.samples(VIEW, 100, seed, known)]
    unseen = minus(STATE.deck + STATE.seats[1].hand + STATE.seats[2].hand, "oil")
    assert_fits([card for state in dealt for card in minus(state.seats[1].hand, "oil")], unseen)
    assert_fits([state.deck[0] for state in dealt], unseen)


@pytest.mark.parametrize(
    "known",
    [[hand(1, "wine")], {"seat": [1.0], "hand": " Wine"}, [{"seat": 2}, [hand(1, "wine")]]],
)
def test_known_cards_come_in_the_tolerated_forms(client, known):
    reply = client.ok("trajan", "sample", view=VIEW, seed=1, known=known)
    assert reply["states"] == [reply["state"]] == [plain(TRAJAN.sample(VIEW, 1, [hand(1, "wine")]))]
    assert "wine" in reply["state"]["seats"][1]["hand"]


def test_the_entries_of_one_seat_add_up():
    apart, together = [hand(1, "oil"), hand(1, "oil", "wine")], [hand(1, "oil", "oil", "wine")]
    assert TRAJAN.sample(VIEW, 1, apart) == TRAJAN.sample(VIEW, 1, together)
    assert TRAJAN.sample(VIEW, 1, apart).seats[1].hand == ("oil", "oil", "wine")


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("empty", [[], None, {}, ""])
def test_knowing_nothing_is_the_default(client, game_id, empty):
    body = {"view": client.ok(game_id, "view", state=midgame(game_id), seat=0), "seed": 1}
    assert client.ok(game_id, "sample", **body, known=empty) == client.ok(game_id, "sample", **body)


@pytest.mark.parametrize(
    ("view", "known", "status", "pointer", "words"),
    [
        (VIEW, [hand(1, "oil", "wine", "wine")], 409, "/0/hand/2", 'cannot hold another "wine"'),
        (VIEW, [hand(1, "wine"), hand(2, "wine")], 409, "/1/hand/0", "known to be in a hand"),
        (VIEW, [hand(2, "oil", "oil", "oil")], 409, "/0/hand", "Seat 2 holds 2 cards"),
        (VIEW, [hand(0, "wine", "oil")], 409, "/0/hand/1", "the view shows that whole hand"),
        (ROMANS_VIEW, [hand(1, "queen", "queen")], 409, "/0/hand/1", 'another "queen"'),
        (ROMANS_VIEW, [hand(2, "queen")], 409, "/0/hand", "Seat 2 holds 0 cards"),
        (VIEW, [hand(3, "oil")], 409, "/0/seat", "no seat 3"),
        (VIEW, [hand(1, "wine"), hand(1, "wine")], 409, "/1/hand/0", 'another "wine"'),
        (VIEW, [hand(2, "oil")] * 3, 409, "/2/hand", "fewer than 3"),
        (VIEW, [hand(1, "whine")], 400, "/0/hand/0", 'did you mean "wine"?'),
        (VIEW, [{"hand": ["wine"]}], 400, "/0/seat", "is required"),
    ],
)
@pytest.mark.parametrize("route", ["sample", "playouts"])
def test_what_cannot_be_known_is_named(client, route, view, known, status, pointer, words):
    game = iudex.get_game(view["table"]["game"])
    with pytest.raises(iudex.IudexError) as caught:
        getattr(game, route)(view, known=known)
    problem = client.problem(game.id, route, {"view": view, "known": known}, caught.value.code)
    (error,) = problem["errors"]
    assert (problem["status"], error["pointer"]) == (status, f"/known{pointer}")
    assert words in error["detail"]
    assert plain(caught.value.errors) == [error]


def test_a_card_that_a_clan_has_shown_is_not_in_its_hand():
    state = next(state for state in positions("romans-go-home", 2) if state.clans[1].face_up)
    shown = [card for card in state.clans[1].face_up if card != "chariot"]
    with pytest.raises(iudex.ImpossibleState, match="each one is in sight"):
        ROMANS.sample(ROMANS.view(state, 0), known=[hand(1, shown[0])])


def test_a_game_without_hands_says_that_it_takes_no_known_cards():
    game = iudex.Game(dataclasses.replace(GAMES["trajan"], hands=None))
    assert game.samples(VIEW, 2, 1, known=[]) == TRAJAN.samples(VIEW, 2, 1)
    with pytest.raises(iudex.InvalidRequest, match="At /known: The game trajan takes no known"):
        game.sample(VIEW, known=[hand(1, "wine")])
