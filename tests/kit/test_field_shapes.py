"""What a game's details tell a client that has to draw it."""

import pytest

import iudex
from tests.playground import bazaar
from tests.support.games import plain


def test_a_table_s_fields_say_whose_they_are_and_what_they_hold():
    fields = plain(iudex.Game(bazaar.GAME).about().table_fields)
    assert "omen" not in fields
    assert fields["hand"] == {"own": True, "pieces": "cards"}
    counted = {"counts": "hand", "pieces": "cards", "least": 0, "most": 48}
    assert fields["hand_count"] == {"per_seat": True, **counted}
    assert fields["stalls"] == {"fixed": True, "seat": True}
    assert fields["offers.price"] == {"least": 0, "most": 999}
    assert fields["sign"] == {"text": True}
    assert iudex.get_game("cup-call").about().table_fields["cup"].pieces == "dice"


def test_an_action_s_fields_have_their_bounds_and_a_game_its_module_s_docstring():
    about = iudex.get_game("tic-tac-toe").about()
    three = {"least": 1, "most": 3}
    assert plain(about.action_fields) == {"place": {"row": three, "column": three}}
    assert about.description == "Tic-tac-toe. The first to have three marks in a line wins."


@pytest.mark.parametrize(
    ("game", "secret"), [("tic-tac-toe", False), ("leduc-poker", True), ("trajan", True)]
)
def test_a_game_says_whether_its_seats_have_secrets(game, secret):
    assert iudex.get_game(game).about().has_secrets == secret
