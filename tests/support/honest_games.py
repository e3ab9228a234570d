"""High Card with one more rule each, by which cards come to light. None of them is a leak."""

from typing import Annotated, Literal

from iudex.kit import EVERYONE, Action, Event, Meta, Own, PerSeat, Public, SeatNumber, Secret
from tests.support.high_card import Card, Cards, Hands, Pass, Play, Swap, high_card


class Shown(Event):
    """{seat} shows {cards}."""

    audience = EVERYONE
    seat: SeatNumber
    cards: tuple[Card, ...]


def showdown_and_a_new_deal():
    class Rounds(Hands):
        def end_turn(self, seat):
            self.turn += 1
            for each in self.seats if self.turn % 3 == 0 else ():
                self.announce(Shown(each, tuple(self.hand[each])))
                if self.turn < 6:
                    self.hand[each] = []
                    self.draw(each)

    return high_card(Rounds, events=[Shown])


def cards_played_out_of_the_game():
    class Burn(Play):
        def perform(self, state):
            state.hand[self.seat].remove(self.card)
            state.end_turn(self.seat)

    class Spoil(Pass):
        def perform(self, state):
            if rival := state.hand[1 - self.seat]:
                lost = state.chance.choice(rival)
                rival.remove(lost)
                state.announce(Shown(1 - self.seat, (lost,)))
            state.end_turn(self.seat)

    return high_card(actions=[Burn, Spoil], events=[Shown])


def secret_bids_turned_up_together():
    class Bids(Hands):
        bid: Own[Card | None]

        def set_up(self):
            Hands.set_up(self)
            self.bid = [None, None]

    class Bid(Swap):
        def perform(self, state):
            state.hand[self.seat].remove(self.card)
            state.bid[self.seat] = self.card
            if None not in state.bid:
                for seat in state.seats:
                    state.announce(Shown(seat, (state.bid[seat],)))
                    state.draw(seat)
                state.bid = [None, None]
            state.end_turn(self.seat)

    return high_card(Bids, [Bid], [Shown])


def a_look_at_the_rival_s_hand():
    class Saw(Event):
        """{seat} sees {cards}."""

        audience = Secret()
        seat: SeatNumber
        cards: tuple[Card, ...] | None

    class Look(Pass):
        def perform(self, state):
            state.announce(Saw(self.seat, tuple(state.hand[1 - self.seat])))
            state.end_turn(self.seat)

    return high_card(actions=[Play, Look], events=[Saw])


def one_card_dealt_face_up():
    class Stud(Hands):
        face_up: Public[PerSeat[Card]]

        def set_up(self):
            Hands.set_up(self)
            self.face_up = [hand[-1] for hand in self.hand]

    return high_card(Stud)


def a_market_of_open_cards():
    class Market(Hands):
        market: Public[Cards]

        def set_up(self):
            Hands.set_up(self)
            self.market = [self.deck.pop(), self.deck.pop()]

    class Take(Play):
        def refusal(self, state):
            return None if self.card in state.market else "That card is not on offer."

        def perform(self, state):
            state.market.remove(self.card)
            state.market.append(state.deck.pop())
            state.hand[self.seat].append(self.card)
            state.end_turn(self.seat)

    return high_card(Market, [Play, Take])


def open_dice_that_fill_a_hidden_purse():
    class Purses(Hands):
        coins: Own[Annotated[int, Meta(ge=0, le=99)]]
        die: Public[Annotated[int, Meta(ge=0, le=6)]] = 0

        def set_up(self):
            Hands.set_up(self)
            self.coins = [0, 0]

        def end_turn(self, seat):
            self.turn += 1
            (self.die,) = self.chance.roll(1)
            self.coins[seat] += self.die

    return high_card(Purses)


def a_card_of_the_deck_turned_up_and_back():
    class Turn(Action):
        """Turn up card {place} of the deck."""

        audience = EVERYONE
        place: Literal[0, 1, 2]

        def perform(self, state):
            state.announce(Shown(self.seat, (state.deck[self.place],)))
            state.end_turn(self.seat)

    return high_card(actions=[Turn], events=[Shown])


def a_hand_shown_and_kept():
    class Show(Pass):
        def perform(self, state):
            state.announce(Shown(self.seat, tuple(state.hand[self.seat])))
            state.end_turn(self.seat)

    return high_card(actions=[Play, Show], events=[Shown])


def all_cards_drawn_face_up():
    class Drew(Event):
        """{seat} draws {card}."""

        audience = EVERYONE
        shows_secret = True
        seat: SeatNumber
        card: Card

    class Open(Hands):
        def tell(self, seat, card):
            self.announce(Drew(seat, card))

    return high_card(Open, events=[Drew])
