"""High Card with one mistake each, of the kinds that authors make."""

import random
import time
from dataclasses import replace
from typing import Annotated

from msgspec import structs

from iudex.kit import EVERYONE, Action, Event, Meta, Own, PerSeat, Public, SeatNumber
from tests.support.high_card import CARDS, Card, Cards, Hands, Pass, Play, Swap, high_card


def with_move(rules, kind, **parts):
    """Rules that the kit would not let an author write, as a game without it could have them."""
    ((name, decision),) = rules.decisions.items()
    moves = [replace(move, **parts) if move.action is kind else move for move in decision.moves]
    return replace(rules, decisions={name: replace(decision, moves=tuple(moves))})


def move_of(rules, kind):
    return rules.decisions["move"].by_class[kind]


def hand_copied_to_the_table():
    class Leaky(Hands):
        first_hand: Public[PerSeat[Cards]]

        def set_up(self):
            Hands.set_up(self)
            self.first_hand = [list(hand) for hand in self.hand]

    return high_card(Leaky)


def hand_in_a_public_text():
    class Leaky(Hands):
        news: Public[Annotated[str, Meta(max_length=99)]] = ""

        def end_turn(self, seat):
            self.turn += 1
            self.news = f"The next to play holds {self.hand[1 - seat]}."

    return high_card(Leaky)


def hand_marked_public():
    class Leaky(Hands):
        hand: Public[PerSeat[Cards]]

    return high_card(Leaky)


def hand_in_the_rival_s_own_field():
    class Leaky(Hands):
        rival: Own[Cards]

        def set_up(self):
            Hands.set_up(self)
            self.rival = [list(self.hand[1 - seat]) for seat in self.seats]

    return high_card(Leaky)


def drawn_card_on_the_table():
    class Leaky(Hands):
        last_drawn: Public[Card | None] = None

        def tell(self, seat, card):
            if self.turn:
                self.last_drawn = card

    return high_card(Leaky)


def deal_told_to_everyone():
    class Drew(Event):
        """{seat} draws {card}."""

        audience = EVERYONE
        seat: SeatNumber
        card: Card

    class Leaky(Hands):
        def tell(self, seat, card):
            self.announce(Drew(seat, card))

    return high_card(Leaky, events=[Drew])


def hand_in_an_event_unsaid():
    class Passed(Event):
        """{seat} sits this turn out."""

        audience = EVERYONE
        seat: SeatNumber
        hand: tuple[Card, ...]

    class Wait(Pass):
        def perform(self, state):
            state.announce(Passed(self.seat, tuple(state.hand[self.seat])))
            state.end_turn(self.seat)

    return high_card(actions=[Play, Swap, Wait], events=[Passed])


def hand_in_an_event_after_every_move():
    class TurnBegan(Event):
        """{seat} is to play, with {hand}."""

        audience = EVERYONE
        seat: SeatNumber
        hand: tuple[Card, ...]

    class Leaky(Hands):
        def end_turn(self, seat):
            self.turn += 1
            self.announce(TurnBegan(1 - seat, tuple(self.hand[1 - seat])))

    return high_card(Leaky, events=[TurnBegan])


def deck_in_an_event():
    class Shuffled(Event):
        """The deck is shuffled."""

        audience = EVERYONE
        deck: tuple[Card, ...]

    class Leaky(Hands):
        def set_up(self):
            Hands.set_up(self)
            self.announce(Shuffled(tuple(self.deck)))

    return high_card(Leaky, events=[Shuffled])


def secret_choice_made_openly():
    class Leaky(Hands):
        face_down: Own[Cards]

        def set_up(self):
            Hands.set_up(self)
            self.face_down = [[], []]

    class Lay(Play):
        def perform(self, state):
            state.hand[self.seat].remove(self.card)
            state.face_down[self.seat].append(self.card)
            state.end_turn(self.seat)

    return high_card(Leaky, [Lay, Pass])


def refusal_reads_the_rival_s_hand():
    class Nosy(Play):
        def refusal(self, state):
            if self.card in state.hand[1 - self.seat]:
                return "Your rival holds that card."
            return Play.refusal(self, state)

    return high_card(actions=[Nosy, Pass])


def hand_in_a_refusal_s_sentence():
    rules = high_card()

    def refusal(state, action):
        refused = move_of(rules, Play).refusal(state, action)
        return refused and structs.replace(refused, reason=f"Not {state.hand[1 - action.seat]}.")

    return with_move(rules, Play, refusal=refusal)


def hand_in_the_rival_s_legal_actions():
    rules = high_card()

    def candidates(state, seat):
        swaps = move_of(rules, Swap).candidates(state, seat)
        return sorted(
            swaps, key=lambda swap: swap.card, reverse=max(state.hand[1 - seat] or [0]) > 19
        )

    return with_move(rules, Swap, candidates=candidates)


def hand_in_the_scores():
    rules = high_card()

    def projected(state):
        held = [sum(hand) if rules.to_act(state) else 0 for hand in state.hand]
        return [structs.replace(s, points=s.points + held[s.seat]) for s in rules.scores(state)]

    return replace(rules, projected_scores=projected)


def deck_in_the_hints():
    def preview(after, certain, plain):
        return structs.replace(plain, points=after.deck[-1])

    return replace(high_card(), preview=preview)


def hand_in_who_is_asked():
    rules = high_card()

    def to_act(state):
        asked = rules.to_act(state)
        highest = max(state.seats, key=lambda seat: max(state.hand[seat] or [0]))
        return [structs.replace(each, seat=highest) for each in asked]

    return replace(rules, to_act=to_act)


def dead_end():
    return high_card(actions=[Play, Swap])


def endless_game():
    class Forgetful(Hands):
        def end_turn(self, seat):
            self.turn = (self.turn + 1) % 6

    return high_card(Forgetful)


def listed_action_refused():
    rules = high_card()
    refusal = rules.refusals["play.refused"]("The highest card cannot be played.")
    ordinary = move_of(rules, Play).refusal
    return with_move(rules, Play, refusal=lambda s, a: refusal if a.card == 22 else ordinary(s, a))


def unlisted_action_accepted():
    rules = high_card()
    return with_move(rules, Swap, candidates=lambda s, n: move_of(rules, Swap).candidates(s, n)[:1])


def value_outside_its_bounds():
    class Tight(Hands):
        played: Public[PerSeat[Annotated[list[Card], Meta(max_length=1)]]]

    return high_card(Tight)


def value_that_json_changes():
    rules = high_card()

    def advance(state, log):
        state.deck = tuple(state.deck) if state.turn == 6 else state.deck

    return replace(rules, advance=advance)


def old_state_changed():
    return replace(high_card(), copy=lambda state: state.__copy__())


def chance_from_random():
    class Loose(Hands):
        def shuffled(self):
            return random.sample(CARDS, len(CARDS))

    return high_card(Loose)


def chance_from_the_clock():
    class Loose(Hands):
        def shuffled(self):
            cut = int(time.time() // 86_400) % len(CARDS)
            return CARDS[cut:] + CARDS[:cut]

    return high_card(Loose)


def deck_kept_outside_the_state():
    cards = list(CARDS)

    class Loose(Hands):
        def shuffled(self):
            cards[:] = self.chance.shuffled(cards)
            return list(cards)

    return high_card(Loose)


def exception():
    class Steal(Action):
        """Take a card of the rival's."""

        audience = EVERYONE

        def perform(self, state):
            state.hand[self.seat].append(state.hand[1 - self.seat].pop())
            state.end_turn(self.seat)

    return high_card(actions=[Play, Steal, Pass])


def card_doubled():
    class Peek(Pass):
        def perform(self, state):
            state.hand[self.seat].append(state.deck[-1])
            state.end_turn(self.seat)

    return high_card(actions=[Play, Peek], sampled=True)


def broken_sampler():
    class Careless(Hands):
        def guess(self, chance):
            self.deck, self.hand = [], [[11, 11], [11, 11]]

        def violations(self):
            if any(len(set(hand)) < len(hand) for hand in self.hand):
                yield "No card is there twice."

    return high_card(Careless)


def reveal_that_can_be_taken_back():
    rules = high_card(sampled=True)
    return with_move(rules, Swap, reveals=lambda state, action: False)


def points_untold():
    def advance(state, log):
        log[:] = [event for event in log if event.type != "scored"]

    return replace(high_card(), advance=advance)


def false_preview():
    return replace(high_card(), preview=lambda after, log, plain: structs.replace(plain, points=99))


def listed_twice():
    return with_move(high_card(), Pass, candidates=lambda state, seat: [Pass(seat)] * 2)


class Unordered(Hands):
    def shuffled(self):
        return [int(card) for card in self.chance.shuffled({str(card) for card in CARDS})]


# For the tests that install a game.
SET_ORDER = high_card(Unordered)
DEAD_END = dead_end()
