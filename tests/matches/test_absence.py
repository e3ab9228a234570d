"""Starting without a player, replacing one, a lost token, and what all are told of it."""

import pytest

from iudex.core.errors import IudexError
from iudex.matches.events import SEAT_EVENTS
from iudex.matches.service import reseat
from iudex.text.languages import LANGUAGES
from tests.matches.tables import Caller


def test_start_gives_the_open_seats_to_bots(site):
    table = site.create(seats=["person", "person", "search", "person"])
    eagle = table.join(seat=1)
    table.guest().refused("start", "unknown_token")
    eagle.refused("start", "invalid_request", level="person")
    reply = eagle.ok("start", level="random")
    assert reply["view"]["seat"] == 1
    assert eagle.ok("start") == reply
    assert table.players() == ["random", "person", "search", "random"]


def test_a_seat_that_is_asked_and_silent_for_seven_days_can_be_replaced(site):
    table, eagle, wolf = site.start_trajan()
    site.pass_days(6)
    eagle.play()
    site.pass_seconds(7 * 86_400 - 1)
    assert wolf.look()["can_replace"] == []
    assert "7 days" in wolf.refused("replace", "cannot_replace", seat=0)["detail"]
    site.pass_seconds(1)
    assert (eagle.look()["can_replace"], wolf.look()["can_replace"]) == ([], [0])
    assert wolf.ok("replace", seat=0) == wolf.ok("replace", seat=0)
    assert table.players() == ["greedy", "person"]
    eagle.ok("join")
    wolf.refused("replace", "cannot_replace", seat=0)


def test_each_other_replacement_is_refused_with_its_cause(site):
    _, eagle, wolf = site.start_trajan(["person", "person", "random"])
    _, _, timed = site.start_trajan(move_seconds=30 * 86_400)
    site.pass_days(8)
    for person, seat, cause in (
        (eagle, 0, "yourself"),
        (eagle, 1, "not waiting"),
        (wolf, 2, "a bot from the start"),
        (timed, 0, "has a clock"),
    ):
        assert cause in person.refused("replace", "cannot_replace", seat=seat)["detail"]
    wolf.refused("replace", "invalid_request", seat=3)
    wolf.ok("leave")
    wolf.refused("replace", "not_your_seat", seat=0)
    site.create().join().refused("replace", "match_not_started", seat=1)


def test_reseat_ends_a_token_and_gives_a_new_one(site):
    table, eagle = site.start(seats=["person", "random"], move_seconds=60)
    site.pass_seconds(10)
    again = Caller(table, reseat(site.store, table.id, 0))
    eagle.refused("", "unknown_token")
    assert table.seconds_left() == [50, None]
    assert again.play()["seat"] == 0
    before = table.stored()
    for match, seat, cause in ((table.id, 1, "no token"), (table.id, 2, "0 to 1"), ("x", 0, "no ")):
        with pytest.raises(IudexError, match=cause):
            reseat(site.store, match, seat)
    assert table.stored() == before


def test_every_viewer_is_told_in_each_language_and_no_undo_takes_it_back(site):
    timed, _, _ = site.start_trajan(move_seconds=60)
    table = site.create(seats=["person"] * 3)
    eagle, wolf, _ = table.join(name="Eagle"), table.join(), table.join()
    site.pass_days(7)
    wolf.play()
    eagle.ok("leave")
    eagle.ok("join")
    site.pass_days(7)
    wolf.ok("replace", seat=0)
    eagle.ok("resign")
    reseat(site.store, table.id, 0)
    wolf.undo()

    kinds = ["seat_left", "seat_returned", "seat_replaced", "seat_resigned", "token_replaced"]
    assert wolf.look(after=0)["view"]["events"][-5:] == [{"type": k, "seat": 0} for k in kinds]
    sentences = set()
    for language in LANGUAGES:
        words = {"describe": True, "language": language, "names": ["Eagle"]}
        told = table.told(**words)[-5:]
        told += [event for event in timed.told(**words) if event["type"] == "seat_timed_out"]
        sentences |= {event["text"] for event in told}
    assert len(sentences) == len(SEAT_EVENTS) * len(LANGUAGES)
    assert all(sentence.startswith("Eagle ") for sentence in sentences)
