"""Games and bots that come, change, fail and go."""

import json

import pytest
from example_games.tic_tac_toe import Grid, Place

from iudex.core.errors import GameError
from iudex.kit import define
from iudex.matches import codec
from iudex.referee import Game
from tests.matches.tables import Table
from tests.support.bots import install_bots
from tests.support.remote_match import RemoteMatch
from tests.support.service import serving, wait_until

GAME = "tic-tac-toe"


def store_with(table, change):
    loaded = table.loaded()
    change(loaded.match)
    loaded.append()


def test_a_match_of_a_game_that_is_not_installed_is_refused_with_that_cause_and_kept(site):
    table, eagle, _ = site.start(GAME)
    store_with(table, lambda match: setattr(match, "game", "gone"))
    before = table.stored()
    problems = [eagle.send("").json, Table(site, "gone", table.id).guest().send("join").json]
    entries = [{"game": game, "match": table.id} for game in ("gone", GAME)]
    problems += [each["problem"] for each in site.poll(*entries).json["matches"]]
    for problem in problems:
        assert problem["code"] == "unknown_game"
        assert '"gone" is not installed' in problem["detail"]
    assert table.stored() == before


def test_where_a_games_code_raises_the_match_loses_nothing(site, monkeypatch):
    _, eagle, _ = site.start(GAME)
    request = eagle.next_request()

    def fail(*_):
        raise GameError(f"The game {GAME} has a fault.")

    with monkeypatch.context() as broken:
        broken.setattr(Game, "apply", fail)
        assert GAME in eagle.refused("act", "game_error", **request)["detail"]
    assert eagle.ok("act", **request)["step"] == 1


def test_a_state_of_an_older_format_goes_through_the_games_migrations(site):
    table, eagle, _ = site.start(GAME)
    eagle.play()
    loaded = table.loaded()
    later = define(
        GAME, Grid, [Place], name="Noughts", players=2, hides_nothing=True,
        format=2, migrations={1: lambda state: state},
    )  # fmt: skip
    loaded.game = Game(later)
    loaded.play(loaded.game.legal_actions(loaded.state)[0])
    for seat in (1, 0):
        loaded.undo(seat)
        assert loaded.state.format == 2


def test_a_state_that_the_game_cannot_read_is_named_and_not_quoted(site):
    table, eagle, _ = site.start(GAME)
    strange = {"game": GAME, "format": 1, "secret": "a rival's card"}
    store_with(table, lambda match: setattr(match, "state", codec.as_json(strange)))
    problem = eagle.send("").json
    assert (problem["code"], GAME in problem["detail"]) == ("game_error", True)
    assert "secret" not in json.dumps(problem)


def test_greedy_moves_for_a_bot_that_is_no_longer_installed(site, caplog):
    table, _ = site.start(seats=["person", "random"])
    store_with(table, lambda match: setattr(match.seats[1], "player", "gone"))
    assert table.bot_moves()
    assert table.loaded().match.seats[1].bot_actions == 1
    assert "The bot gone failed" in caplog.text


@pytest.mark.slow
def test_an_installed_bot_plays_and_greedy_moves_where_it_fails(tmp_path):
    bots = "[iudex.bots]\nfirst = own_bots:first\nbad = own_bots:raising\nsly = own_bots:cheating\n"
    with serving(**install_bots(tmp_path, bots)) as service:
        match = RemoteMatch(service, seats=["person", "first", "bad", "sly"])

        def placed():
            return [seat["bot_actions"] for seat in match.ok(service, 0)["seats"]]

        wait_until(lambda: placed() == [0, 6, 6, 6], "the bots' cards")
        failed = [
            bot for bot in ("first", "bad", "sly") if f"bot {bot} " in service.log.read_text()
        ]
    assert failed == ["bad", "sly"]
