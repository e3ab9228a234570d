"""The manual's bot. tests/docs lets it play a game; here its memory is held against the truth."""

from collections import Counter

from tests.docs.test_docs import blocks
from tests.support.games import plain, playout
from tests.support.programs import ROOT
from tests.support.trajan import TRAJAN


def test_the_cards_that_it_remembers_are_in_its_rival_s_hand():
    code, _ = blocks(ROOT / "docs/writing-a-bot.md", "python")[1]
    bot = {}
    exec(code, bot)
    hand, changes = Counter(), Counter()
    for seed in range(3):
        hand.clear()
        for _, _, state, events in playout(TRAJAN, TRAJAN.new(2, seed), seed):
            before = hand.total()
            bot["remember"](hand, 1, {"events": plain(TRAJAN.view(state, 0, events).events)})
            assert hand <= Counter(state.seats[1].hand)
            changes[hand.total() - before] += 1
    assert changes[1] > 0
    assert changes[-1] > 0
