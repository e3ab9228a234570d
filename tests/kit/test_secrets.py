"""A game made with the kit shows nothing that its author has not marked."""

from typing import Annotated

import pytest

import iudex
from iudex.kit import Action, Count, Event, Meta, Own, Public, SeatNumber, Secret
from tests.support.games import plain
from tests.support.kit import Card, Cards, Go, after, game_of, subclass

GO = {"type": "go", "seat": 0}


def test_a_table_has_the_public_fields_the_viewer_s_own_and_the_sizes_of_piles():
    game = game_of(subclass(Cards, {"unmarked": Count}, unmarked=7))
    state = game.new(2, "one")
    shown = {"game": "cards", "format": 1, "players": 2, "played": [], "turn": 0}
    shown |= {"deck_count": 5, "hand_count": [2, 2]}
    assert plain(game.view(state, 1).table) == shown | {"hand": state.hand[1]}
    assert plain(game.view(state).table) == shown | {"hand": None}


def test_a_game_that_hides_nothing_still_hides_the_chance_to_come():
    state = subclass(Cards, {"hand": Annotated[list[Card], Meta(max_length=2)]})
    state.set_up = lambda self: Cards.set_up(self) or setattr(self, "hand", self.hand[0])
    game = game_of(state, hides_nothing=True)
    state = game.new(2)
    assert plain(game.view(state).table) == {k: v for k, v in plain(state).items() if k != "chance"}
    assert game.sample(game.view(state)).chance != state.chance


def test_an_action_is_secret_unless_it_says_otherwise():
    whisper = subclass(Action, {"card": Card}, "Whisper", perform=Go.perform)
    game = game_of(action=whisper)
    state, events = after(game)
    seen = [game.view(state, seat, events).events[0].action for seat in (0, 1, None)]
    assert seen == [whisper(0, 1), None, None]


def test_a_secret_event_is_whole_for_its_seat_alone():
    peeked = subclass(Event, {"seat": SeatNumber, "card": int | None}, "Peeked", audience=Secret())
    go = subclass(Go, perform=lambda self, cards: cards.announce(peeked(0, cards.deck[0])))
    game = game_of(action=go, events=[peeked])
    state, events = after(game)
    seen = [game.view(state, seat, events).events[1].card for seat in (0, 1, None)]
    assert seen == [state.deck[0], None, None]


@pytest.mark.parametrize(
    ("field", "look"),
    [
        ("hand", lambda cards: cards.hand[1][0]),
        ("hand", lambda cards: f"{cards.hand[1]}"),
        ("hand", lambda cards: 3 in cards.hand[1]),
        ("hand", lambda cards: cards.hand[1] == [1, 2]),
        ("hand", lambda cards: cards.hand[0] + cards.hand[1]),
        ("deck", lambda cards: max(cards.deck)),
        ("deck", lambda cards: cards.deck[-2:]),
        ("deck", lambda cards: cards.deck.copy()),
        ("chance", lambda cards: cards.chance.roll(1)),
        ("bid", lambda cards: cards.bid[1] is None),
    ],
)
@pytest.mark.parametrize("method", ["refusal", "candidates", "to_act"])
def test_what_is_told_to_a_seat_cannot_be_made_from_a_secret(method, field, look):
    def set_up(self):
        Cards.set_up(self)
        self.bid = [None, None]

    state, action = subclass(Cards, {"bid": Own[Count | None]}, set_up=set_up), subclass(Go)
    if method == "to_act":
        state.to_act = lambda self: [look(self) and 0]
    elif method == "refusal":
        action.refusal = lambda self, cards: str(look(cards))
    else:
        action.candidates = classmethod(lambda cls, cards, seat: [look(cards) and cls(seat)])
    with pytest.raises(iudex.GameError, match=f"game cards .*{method}.* field {field}"):
        after(game_of(state, action))


def test_a_refusal_may_read_its_own_hand_and_the_size_of_any_pile():
    def refusal(self, cards):
        return f"{cards.hand[self.seat]}, {[len(hand) for hand in cards.hand]}, {len(cards.deck)}"

    game = game_of(action=subclass(Go, refusal=refusal))
    state = game.new(2)
    assert game.hints(state, 0).refusals[0].detail == f"{state.hand[0]}, [2, 2], 5"


def test_points_that_rest_on_a_secret_count_only_at_the_end():
    game = game_of(subclass(Cards, points_of=lambda self, seat: sum(self.hand[seat])))
    state, events = after(game, GO, GO | {"seat": 1}, GO)
    assert [score.points for score in game.view(state, 0).scores] == [0, 0]
    assert not [event for event in events if event.type == "scored"]
    [preview] = game.hints(state, 1).previews
    assert (preview.points, preview.reveals) == (0, True)
    state, events = game.apply(state, GO | {"seat": 1})
    assert [event.points for event in events if event.type == "scored"] == [*map(sum, state.hand)]


@pytest.mark.parametrize(
    ("change", "revealed"),
    [
        (lambda cards: None, False),
        (lambda cards: setattr(cards, "prize", len(cards.deck)), False),
        (lambda cards: setattr(cards, "prize", cards.chance.roll(1)[0]), True),
        (lambda cards: setattr(cards, "prize", cards.deck[0]), True),
        (lambda cards: cards.hand[0].append(cards.deck.pop()), True),
        (lambda cards: setattr(cards, "hand", cards.hand[::-1]), True),
        (lambda cards: setattr(cards, "played", cards.deck) or setattr(cards, "deck", []), True),
    ],
)
def test_an_action_reveals_if_a_spectator_could_not_have_worked_it_out(change, revealed):
    prized = subclass(Cards, {"prize": Public[Count]}, prize=0)
    prized.points_of = lambda self, seat: self.prize
    game = game_of(prized, subclass(Go, perform=lambda self, cards: change(cards)))
    state, events = after(game)
    [preview] = game.hints(game.new(2, "one"), 0).previews
    assert events[0].revealed is preview.reveals is revealed
    assert preview.points == (0 if revealed else state.prize)
