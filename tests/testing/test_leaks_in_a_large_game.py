"""The checks notice a leak in a game that writes all of its own `Rules`."""

from dataclasses import replace

import pytest

from iudex.core.model.events import EVERYONE
from iudex.games import GAMES
from iudex.games.romans_go_home import events, table
from iudex.testing import CheckFailed, check_game

pytestmark = pytest.mark.slow
RULES = GAMES["romans-go-home"]


def leaking_field(**changes):
    with pytest.raises(CheckFailed, match="romans-go-home: leak") as caught:
        check_game(replace(RULES, **changes), players=2, actions=200)
    return caught.value.field


def test_a_secret_event_that_everyone_sees(monkeypatch):
    monkeypatch.setattr(events.CardsDrawn, "audience", EVERYONE)
    assert "/cards" in leaking_field()


def test_a_decision_that_is_not_marked_as_secret():
    decisions = {**RULES.decisions, "place": replace(RULES.decisions["place"], secret=False)}
    assert leaking_field(decisions=decisions).startswith("/events/0/action/cards")


def test_a_spectator_s_table_with_a_hand_and_a_sample_that_copies_it():
    field = leaking_field(
        table=lambda state, viewer: table.table(state, viewer or 0),
        sample=lambda shown, viewer, stream: table.sample(shown, viewer or 0, stream),
    )
    assert field.startswith("/table/clans/0/hand")
