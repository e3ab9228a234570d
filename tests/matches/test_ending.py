"""Resigning, abandoning, the result and the record."""

import pytest

import iudex
from tests.matches.tables import ROMANS

PERSONS = ("person",) * 3


def result(table):
    return table.spectator.look()["result"]


def test_the_rules_end_a_match_with_the_games_winners(site):
    table, eagle = site.start(seats=["person", "random"])
    assert result(table) is None
    table.play_out(eagle)
    status = site.client.ok(ROMANS, "replay", **eagle.ok("record"))["status"]
    assert result(table) == {"ended_by": "rules", "winners": status["winners"]}
    assert eagle.ok("resign") == eagle.ok("abandon") == eagle.look()
    assert table.seats("resigned") == table.seats("abandon") == [False, False]


def test_the_last_seat_that_has_not_resigned_wins_at_once(site):
    table, eagle, wolf = site.start(move_seconds=60)
    request, version = wolf.next_request(), wolf.look()["version"]
    assert eagle.ok("resign") == eagle.ok("resign")
    reply = wolf.look(after=version, hints=True)
    view = reply["view"]
    assert reply["result"] == {"ended_by": "resignation", "winners": [1]}
    assert view["status"] == {"finished": True, "to_act": [], "winners": [1]}
    assert [score["rank"] for score in view["scores"]] == [2, 1]
    assert view["events"] == [
        {"type": "seat_resigned", "seat": 0},
        {"type": "game_ended", "winners": [1]},
    ]
    assert view["legal_actions"] == view["hints"]["previews"] == []
    assert (table.seats("resigned"), table.seconds_left()) == ([True, False], [None, None])
    assert wolf.refused("act", "illegal_action", **request)["rule"] == "turn.game_over"
    assert wolf.ok("resign")["result"] == reply["result"]


@pytest.mark.parametrize(("bots", "winners"), [(0, []), (1, [1]), (2, [])])
def test_a_lone_bot_wins_by_a_resignation_and_several_do_not(site, bots, winners):
    table, eagle = site.start(seats=["person", *["random"] * bots])
    assert eagle.ok("resign")["result"] == {"ended_by": "resignation", "winners": winners}
    assert not table.bot_moves()


def test_a_seat_that_has_resigned_is_played_on_and_cannot_come_back_or_see_the_record(site):
    table, eagle, *_ = site.start(seats=PERSONS)
    request = eagle.next_request()
    assert eagle.ok("resign")["result"] is None
    assert table.players() == ["greedy", "person", "person"]
    assert "resigned" in eagle.refused("join", "seat_taken")["detail"]
    assert "resigned" in eagle.refused("act", "not_your_seat", **request)["detail"]
    eagle.refused("abandon", "not_your_seat")
    eagle.refused("record", "match_not_over")
    eagle.refused("rematch", "match_not_over")
    assert table.bot_moves()


def test_the_best_of_the_others_wins_where_the_resigned_seat_would(site, monkeypatch):
    for module in ("referee", "matches.service"):
        monkeypatch.setattr(f"iudex.{module}.fresh_seed", lambda: "ostia")
    table, eagle, *others = site.start(seats=PERSONS)
    eagle.ok("resign")
    table.play_out(*others)
    view = eagle.look(after=0)["view"]
    by_the_game = site.client.ok(ROMANS, "replay", **eagle.ok("record"))["scores"]
    assert by_the_game[0]["rank"] == 1
    winners = [score["seat"] for score in by_the_game if score["rank"] == 2]
    assert [score["rank"] for score in view["scores"]] == [
        3,
        *(score["rank"] - 1 for score in by_the_game[1:]),
    ]
    assert result(table) == {"ended_by": "rules", "winners": winners}
    assert view["status"]["winners"] == winners
    ends = [event for event in view["events"] if event["type"] == "game_ended"]
    assert ends == [view["events"][-1]] == [{"type": "game_ended", "winners": winners}]


def test_a_match_is_abandoned_when_every_person_has_asked(site):
    table, eagle, wolf = site.start(seats=["person", "person", "random"])
    assert eagle.ok("abandon") == eagle.ok("abandon", agree=True)
    assert table.seats("abandon") == [True, False, False]
    eagle.ok("abandon", agree=False)
    assert wolf.ok("abandon")["result"] is None
    assert eagle.ok("abandon")["result"] == {"ended_by": "agreement", "winners": []}
    assert eagle.ok("abandon", agree=False)["result"] == result(table)
    assert table.told(describe=True)[-1]["text"] == "The game is over, and nobody wins."
    assert "niemand gewinnt" in table.told(describe=True, language="de")[-1]["text"]


def test_only_those_who_hold_a_seat_have_a_say(site):
    table, eagle, wolf, bear = site.start(seats=PERSONS)
    for person in (eagle, wolf):
        person.ok("abandon")
    wolf.ok("leave")
    assert (table.seats("abandon"), result(table)) == ([True, False, False], None)
    assert bear.ok("leave")["result"]["ended_by"] == "agreement"


@pytest.mark.parametrize("route", ["resign", "abandon"])
def test_a_match_that_has_not_started_cannot_end(site, route):
    site.create().join().refused(route, "match_not_started")


def test_the_record_tells_who_played_and_is_a_body_for_replay(site):
    table = site.create()
    eagle, wolf = table.join(name="Eagle"), table.join()
    eagle.play()
    wolf.play()
    wolf.ok("leave")
    for _ in range(2):
        table.bot_moves()
    wolf.ok("join")
    wolf.play()
    eagle.ok("resign")
    record = wolf.ok("record")
    assert (record["names"], record["result"]) == (["Eagle", None], result(table))
    assert (record["bot_actions"], table.seats("bot_actions")) == ([2, 3], [0, 2])
    state, _ = iudex.get_game(ROMANS).replay(record)
    over_http = site.client.ok(ROMANS, "replay", **record)["state"]
    assert iudex.get_game(ROMANS).load(over_http) == state


def test_replay_refuses_a_result_with_a_seat_that_the_game_lacks(client):
    record = {"players": 2, "seed": "a", "result": {"ended_by": "rules", "winners": [4]}}
    problem = client.post(ROMANS, "replay", record).json
    assert (problem["status"], problem["errors"][0]["pointer"]) == (400, "/result/winners/0")


def test_a_finished_match_of_trajan_for_four_is_small_and_whole(open_site, tmp_path):
    site = open_site(IUDEX_MATCHES=str(tmp_path / "matches"))
    table, eagle = site.start("trajan", ["person", "random", "random", "random"])
    loaded = table.loaded()
    while actions := loaded.game.legal_actions(loaded.state):
        loaded.play(actions[loaded.match.version % len(actions)])
        loaded.append()
    match, log = table.stored()
    assert (len(match) < 8000, log) == (True, [])
    assert len(eagle.ok("record")["actions"]) == loaded.match.version - 2 > 400


def test_a_reply_has_its_log_though_the_match_has_ended_since_it_was_read(site):
    table, eagle, _ = site.start()
    eagle.play()
    earlier = table.loaded()
    eagle.play()
    eagle.ok("resign")
    assert [played.version for played in earlier.read_log()] == [4]


def test_a_client_that_missed_an_undo_before_the_end_starts_again(site):
    _, eagle, wolf = site.start()
    told = eagle.play()["version"]
    eagle.undo()
    eagle.ok("resign")
    assert wolf.look(after=told) == wolf.look(after=0)
