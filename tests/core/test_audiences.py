"""Who sees what of an event."""

import pytest

import iudex
from iudex.core.model.events import EVERYONE, Event, Scored, Secret
from iudex.core.viewing import views
from iudex.games import GAMES


class Passed(Event, tag="passed"):
    audience = Secret(known_to=("seat", "to"), others_see=("seat", "to"))
    seat: int
    to: int | None
    card: str | None
    note: str | None


@pytest.mark.parametrize("seat", [0, 2])
def test_the_seats_that_know_a_secret_see_it_whole(seat):
    assert Passed(0, 2, "ace", "sly").seen_by(seat) == Passed(0, 2, "ace", "sly")


@pytest.mark.parametrize("seat", [1, None])
def test_for_others_every_field_that_was_not_named_is_null(seat):
    event = Passed(0, 2, "ace", "sly")
    assert event.seen_by(seat) == Passed(0, 2, None, None)
    assert event.card == "ace"


def test_a_spectator_is_not_the_seat_of_a_null_field():
    assert Passed(0, None, "ace", "sly").seen_by(None) == Passed(0, None, None, None)


@pytest.mark.parametrize("base", [Event, Scored, Passed])
def test_an_audience_is_not_inherited(base):
    class Peeked(base, tag="peeked"):
        top: str

    with pytest.raises(TypeError, match="Peeked declares no audience"):
        Peeked(*[0] * len(Peeked.__struct_fields__)).seen_by(0)


def test_an_event_that_its_game_does_not_list_is_not_shown():
    class Peeked(Scored, tag="peeked"):
        audience = EVERYONE

    state = iudex.get_game("trajan").new(2)
    with pytest.raises(TypeError, match="trajan logs Peeked but does not list it"):
        views.view(GAMES["trajan"], state, 0, [Peeked(0, "senate", 1)])
