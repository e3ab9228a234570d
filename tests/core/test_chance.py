"""The method of docs/formats.md, written out again. Records depend on it for ever."""

from hashlib import sha256

import iudex
from iudex.core.model.chance import Stream
from iudex.kit import Chance
from tests.support.kit import Cards, game_of, subclass


def documented_shuffle(pieces, seed, label):
    pile = sorted(pieces)
    prefix = sha256(seed.encode()).digest() + sha256(label.encode()).digest()
    for draw, last in enumerate(reversed(range(1, len(pile)))):
        number = int(sha256(prefix + draw.to_bytes(8, "big")).hexdigest(), 16)
        other = number % (last + 1)
        pile[last], pile[other] = pile[other], pile[last]
    return tuple(pile)


def test_a_pile_is_shuffled_as_documented():
    state = iudex.get_game("trajan").new(2, "Königin")
    demands = ["bread", "games", "religion"] * 5
    assert state.demand_pile == documented_shuffle(demands, "Königin", "trajan/demands")


def test_the_rest_of_a_dealt_pile_is_shuffled_as_documented():
    state = iudex.get_game("trajan").new(2, "ostia", deal={"demands": ["games"] * 5})
    rest = documented_shuffle(["bread", "religion"] * 5, "ostia", "trajan/demands")
    assert state.demand_pile == ("games",) * 5 + rest


def test_forts_are_sorted_as_numbers_before_their_shuffle():
    forts = list(range(11, -7, -1))
    state = iudex.get_game("romans-go-home").new(2, 7, {"forts": forts})
    assert state.fort_pile == documented_shuffle(forts, "7", "romans-go-home/forts")[6:]


def test_fixing_one_pile_leaves_the_others_as_they_were():
    game = iudex.get_game("trajan")
    plain, dealt = game.new(2, "ostia"), game.new(2, "ostia", deal={"cards": ["oil"] * 5})
    assert dealt.deck != plain.deck
    assert (dealt.forum_pile, dealt.sites) == (plain.forum_pile, plain.sites)


def test_a_shuffle_reaches_every_order_about_as_often():
    stream = Stream("ostia", "test")
    orders = [stream.shuffled("abc") for _ in range(6000)]
    # Four standard deviations of a count are about 115.
    assert [885 < orders.count(order) < 1115 for order in set(orders)] == [True] * 6


def test_a_kit_game_rolls_from_its_key_as_documented():
    def draw(seed, label, number):
        prefix = sha256(seed.encode()).digest() + sha256(label.encode()).digest()
        return int(sha256(prefix + number.to_bytes(8, "big")).hexdigest(), 16)

    def set_up(self):
        Cards.set_up(self)
        keys.append(self.chance.key)

    keys = []
    game_of(subclass(Cards, set_up=set_up)).new(2, "ostia")
    first = f"{draw('ostia', 'cards/chance', 0):064x}"
    assert keys == [f"{draw(first, 'chance', 0):064x}"]
    assert Chance(first).roll(3) == [draw(first, "chance", n) % 6 + 1 for n in (1, 2, 3)]
