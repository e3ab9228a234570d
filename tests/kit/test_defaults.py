"""What the kit derives: candidates, chance, samples, invariants, copies and formats."""

import pickle
from collections import Counter
from typing import Annotated, Literal

import pytest

import iudex
from iudex.kit import Count, Event, Meta, Own, PerSeat, Public, Refusal, SeatNumber
from tests.support.games import plain
from tests.support.kit import Card, Cards, Go, after, game_of, subclass
from tests.support.odd_games import AWKWARD

GO = {"type": "go", "seat": 0}


def test_every_value_of_an_action_s_fields_is_a_candidate():
    fields = {"target": SeatNumber, "way": Literal["up"] | None}
    game = game_of(action=subclass(Go, fields), players=range(2, 5))
    state = game.new(2)
    offered = {(action.target, action.way) for action in game.legal_actions(state)}
    assert offered == {(0, None), (0, "up"), (1, None), (1, "up")}
    with pytest.raises(iudex.IllegalAction):
        game.apply(state, GO | {"target": 2})


def test_what_is_no_candidate_is_refused_and_none_is_listed_twice():
    twice = classmethod(lambda cls, cards, seat: [cls(seat, card) for card in cards.hand[seat] * 2])
    game = game_of(action=subclass(Go, {"card": Card}, candidates=twice))
    state = game.new(2)
    assert [action.card for action in game.legal_actions(state)] == state.hand[0]
    with pytest.raises(iudex.IllegalAction, match="not one of your choices"):
        game.apply(state, GO | {"card": state.hand[1][0]})


def test_a_refusal_may_be_a_class_with_a_rule_and_facts():
    early = subclass(Refusal, {"turn": int}, "Early", rule="go.early", __doc__="It is turn {turn}.")
    game = game_of(action=subclass(Go, refusal=lambda self, c: early(c.turn)), refusals=[early])
    with pytest.raises(iudex.IllegalAction, match="It is turn 0") as refused:
        after(game, GO)
    assert (refused.value.rule, refused.value.params) == ("go.early", {"turn": 0})


def test_actions_may_be_grouped_by_decision():
    phased = subclass(Cards, decision_of=lambda self, seat: "late" if self.turn else "early")
    game = game_of(phased, {"early": [Go], "late": [subclass(Go, name="GoOn")]})
    state, _ = after(game)
    assert plain(game.status(state).to_act) == [{"seat": 1, "decision": "late"}]
    assert plain(game.legal_actions(state)) == [{"seat": 1, "type": "go_on"}]


def test_dice_never_run_out_and_follow_from_the_state_alone():
    def roll(self, cards):
        [cards.die] = cards.chance.roll(1)

    game = game_of(subclass(Cards, {"die": Public[Count]}, die=0), subclass(Go, perform=roll))
    state, faces = game.new(2, "dice"), Counter()
    for _ in range(600):
        posted = game.load(iudex.to_json(state))
        state, _ = game.apply(state, GO)
        assert game.apply(posted, GO)[0] == state
        faces[state.die] += 1
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert min(faces.values()) > 70


def test_a_deal_cannot_have_more_than_the_box():
    with pytest.raises(iudex.ImpossibleSetup, match='more of "king"'):
        iudex.get_game("leduc-poker").new(2, deal={"cards": ["king"] * 3})


@pytest.mark.parametrize("seat", [0, None])
def test_a_sample_deals_the_hidden_pieces_anew(seat):
    game = game_of()
    state = game.new(2, "one")
    view = game.view(state, seat)
    samples = game.samples(view, 60, "two")
    for sample in samples:
        assert game.view(sample, seat) == view
        assert sorted(sample.deck + sample.hand[0] + sample.hand[1]) == [*range(1, 10)]
    assert len({sample.hand[1][0] for sample in samples}) == (9 if seat is None else 7)


def test_where_nothing_is_hidden_a_sample_is_the_state():
    game = iudex.get_game("tic-tac-toe")
    state, _ = after(game)
    assert game.sample(game.view(state)) == state


@pytest.mark.parametrize("change", [{"deck_count": 9}, {"hand": [1, 1]}, {"hand": None}])
def test_no_sample_fits_a_table_that_cannot_be(change):
    game = game_of()
    table = plain(game.view(game.new(2), 0).table) | change
    with pytest.raises(iudex.ImpossibleState):
        game.sample({"seat": 0, "table": table})


def test_a_guess_fills_other_secrets_but_not_the_viewer_s_own():
    def set_up(self):
        Cards.set_up(self)
        self.luck = [7, 8]

    lucky = subclass(Cards, {"luck": Own[Count]}, set_up=set_up)
    game = game_of(lucky)
    with pytest.raises(iudex.NoSample):
        game.sample(game.view(game.new(2), 1))
    game = game_of(subclass(lucky, guess=lambda self, chance: setattr(self, "luck", [0, 0])))
    assert game.sample(game.view(game.new(2), 1)).luck == [0, 8]


@pytest.mark.parametrize(
    ("change", "rule", "pointer"),
    [
        ({"played": [*range(1, 10)]}, "state.pieces", "/deck"),
        ({"hand": [[], [], []]}, "state.seats", "/hand"),
        ({"leader": 2}, "state.seats", "/leader"),
        ({"turn": 5}, "state.rules", ""),
    ],
)
def test_a_posted_state_is_held_to_its_fields_and_to_the_author_s_rules(change, rule, pointer):
    led = subclass(Cards, {"leader": Public[SeatNumber]}, leader=0)
    led.violations = lambda self: ["There are four turns."] * (self.turn > 4)
    game = game_of(led, players=range(2, 4))
    with pytest.raises(iudex.ImpossibleState) as refused:
        game.load(plain(game.new(2)) | change)
    assert (refused.value.errors[0].rule, refused.value.errors[0].pointer) == (rule, pointer)


def test_a_state_has_one_clean_form():
    game = game_of(subclass(Cards, normalize=lambda self: self.deck.sort()))
    state = game.new(2, "one")
    assert game.load(plain(state) | {"deck": state.deck[::-1]}).deck == sorted(state.deck)


def test_lists_that_an_author_has_shared_are_kept_apart():
    def set_up(self):
        Cards.set_up(self)
        self.marks = [[]] * 2

    marks = PerSeat[Annotated[list[bool], Meta(max_length=4)]]
    go = subclass(Go, perform=lambda self, cards: cards.marks[0].append(True))
    game = game_of(subclass(Cards, {"marks": Public[marks]}, set_up=set_up), go)
    start = game.new(2)
    assert game.apply(start, GO)[0].marks == [[True], []]
    assert start.marks == [[], []]


def test_a_state_is_read_in_the_forms_that_json_libraries_give_it():
    game = iudex.get_game("leduc-poker")
    state = game.new(2)
    sent = plain(state) | {"hand": [card for [card] in state.hand], "board": None, "bets": {}}
    assert game.load(sent) == state


def test_states_and_views_pickle():
    game = iudex.get_game("cup-call")
    state = game.new(6)
    assert pickle.loads(pickle.dumps([state, game.view(state, 5)])) == [state, game.view(state, 5)]


def test_ten_can_play():
    game = iudex.Game(AWKWARD)
    state, _, events = game.autoplay(game.new(10), range(10), "random")
    assert "Jo" in game.describe(game.view(state, 9, events), names=[*"ABCDEFGHI", "Jo"])
    assert game.load(iudex.to_json(state)).turn == 10


def test_an_earlier_format_passes_through_each_migration_and_a_later_is_refused():
    migrations = {
        1: lambda old: {"round": old.pop("move"), **old},
        2: lambda old: {"turn": old.pop("round"), **old},
    }
    game = game_of(format=3, migrations=migrations)
    state, _ = after(game)
    first = plain(state) | {"format": 1}
    first["move"] = first.pop("turn")
    assert game.load(first) == game.load(iudex.to_json(first)) == state
    with pytest.raises(iudex.InvalidRequest):
        game.load(first | {"move": object()})
    with pytest.raises(iudex.UnsupportedFormat, match="reads format 3"):
        game.load(plain(state) | {"format": 4})


@pytest.mark.parametrize(
    ("state", "action", "detail"),
    [
        ({"set_up": lambda self: None}, {}, "Cards.set_up must set the field deck"),
        ({"to_act": lambda self: 0}, {}, "Cards.to_act must give a list of seats"),
        ({"to_act": lambda self: [2]}, {}, "Cards.to_act gives 2"),
        ({"points_of": lambda self, seat: 0.5}, {}, "points_of must give a whole number"),
        ({}, {"refusal": lambda self, cards: False}, "Go.refusal gives a bool"),
        ({}, {"perform": lambda self, c: c.hand[0].append(10)}, "Cards.hand has a value outside"),
        ({}, {"perform": lambda self, c: setattr(c, "turn", {})}, "Cards.turn has a value outside"),
        ({}, {"perform": lambda self, c: c.announce(subclass(Event, name="Oh")())}, "announces Oh"),
    ],
)
def test_a_mistake_that_shows_only_in_play_is_named(state, action, detail):
    with pytest.raises(iudex.GameError, match=detail):
        after(game_of(subclass(Cards, **state), subclass(Go, **action)))


def test_the_chance_of_a_seed_never_changes():
    """Records replay through it."""
    state = iudex.get_game("cup-call").new(2, "ostia")
    assert (state.cup, state.chance.key[:8]) == ([[4, 5], [3, 4]], "52b8f52d")
    assert iudex.get_game("leduc-poker").new(2, "ostia").deck == ["queen", "jack", "king", "jack"]
