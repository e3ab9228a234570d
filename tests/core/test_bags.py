"""Counting pieces."""

from itertools import combinations_with_replacement

from iudex.core.model.bags import Stock, miscounts, selections
from iudex.games.trajan.rulebook import Rule


def test_a_stock_finds_just_the_miscounts_that_sorting_finds():
    whole = tuple("aabcccd")
    stock = Stock(Rule.CARD_COUNT, "cards", "cabcadc")
    handfuls = [
        found for size in range(13) for found in combinations_with_replacement("dcba", size)
    ]
    for found in handfuls:
        expected = miscounts(Rule.CARD_COUNT, "/deck", "cards", found, whole)
        assert stock.miscounts("/deck", found) == expected
    assert [found for found in handfuls if not stock.miscounts("/deck", found)] == [whole[::-1]]


def test_selections_keep_the_order_and_take_no_piece_too_often():
    assert {"".join(taken) for taken in selections("baa")} == {"", "b", "a", "ba", "aa", "baa"}
