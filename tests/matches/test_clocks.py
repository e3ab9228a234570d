"""`move_seconds`, and the tricks that win no time."""


def test_without_a_clock_a_seat_may_think_for_days(site):
    table, eagle, _ = site.start()
    site.pass_seconds(10 * 86_400)
    assert table.seconds_left() == [None, None]
    eagle.play()


def test_time_runs_from_the_start_for_those_who_are_asked(site):
    table = site.create("trajan", options={"quick_setup": True}, move_seconds=60)
    eagle = table.join()
    site.pass_seconds(500)
    assert table.seconds_left() == [None, None]
    table.join()
    site.pass_seconds(17.5)
    assert table.seconds_left() == [43, None]
    eagle.play()
    assert table.seconds_left() == [60, None]
    eagle.finish_turn()
    assert table.seconds_left() == [None, 60]


def test_a_silent_seat_goes_to_greedy_as_if_it_had_left(site):
    table, eagle, wolf = site.start(move_seconds=60)
    late = wolf.next_request()
    site.pass_seconds(59.999)
    version = eagle.play()["version"]
    assert table.seconds_left() == [60, 1]
    site.pass_seconds(0.001)
    assert wolf.send("act", **late).json["code"] == "not_your_seat"
    assert eagle.look(after=version)["view"]["events"][0] == {"type": "seat_timed_out", "seat": 1}
    assert (table.players(), table.seconds_left()) == (["person", "greedy"], [60, None])
    assert table.seats("bot_actions") == [0, 6]


def test_an_undo_restores_the_deadline_and_is_refused_once_that_has_passed(site):
    table, eagle, _ = site.start_trajan(move_seconds=60)
    site.pass_seconds(40)
    eagle.play()
    site.pass_seconds(5)
    assert eagle.undo()["seats"][0]["seconds_left"] == 15
    eagle.play()
    site.pass_seconds(15)
    assert "time" in eagle.cannot_undo()
    assert table.seconds_left() == [45, None]


def test_an_undo_stops_the_clock_of_the_rival_who_was_asked(site):
    table, eagle, _ = site.start_trajan(move_seconds=60)
    eagle.finish_turn()
    site.pass_seconds(20)
    eagle.undo()
    assert table.seconds_left() == [40, None]
    eagle.finish_turn()
    assert table.seconds_left() == [None, 60]


def test_leaving_and_joining_wins_no_time(site):
    table, eagle, _ = site.start(move_seconds=60)
    site.pass_seconds(30)
    eagle.ok("join")
    eagle.ok("leave")
    site.pass_seconds(10)
    eagle.ok("join")
    assert table.seconds_left() == [20, 20]


def test_a_join_gives_new_time_once_a_bot_has_moved_for_the_seat(site):
    table, eagle, _ = site.start(move_seconds=60)
    for seconds_left in (60, 50):
        eagle.ok("leave")
        if seconds_left == 60:
            table.bot_moves()
        site.pass_seconds(10)
        assert eagle.ok("join")["seats"][0]["seconds_left"] == seconds_left


def test_a_join_gives_new_time_if_no_person_held_a_seat(site):
    table, eagle, _ = site.start(move_seconds=60)
    site.pass_seconds(1000)
    assert table.players() == ["greedy", "greedy"]
    assert not table.bot_moves()
    reply = eagle.ok("join")
    assert (reply["step"], reply["seats"][0]["seconds_left"]) == (0, 60)


def test_a_seat_that_is_late_comes_back_after_the_move_that_it_missed(site):
    _, eagle, _ = site.start_trajan(move_seconds=60)
    site.pass_seconds(1000)
    reply = eagle.ok("join")
    assert reply["step"] == 1
    assert (reply["seats"][0]["player"], reply["seats"][0]["seconds_left"]) == ("person", 60)


def test_a_clock_that_is_set_back_gives_nobody_that_time(site):
    table, eagle, _ = site.start(move_seconds=60)
    site.pass_seconds(20)
    eagle.play()
    site.pass_seconds(-3600)
    assert table.seconds_left() == [60, 40]
    site.pass_seconds(40)
    assert (table.players(), table.seconds_left()) == (["person", "greedy"], [20, None])


def test_a_turns_clock_runs_for_all_of_its_actions(site, monkeypatch):
    # In some deals the second action already ends the turn.
    for module in ("referee", "matches.service"):
        monkeypatch.setattr(f"iudex.{module}.fresh_seed", lambda: "ostia")
    table, eagle, _ = site.start_trajan(move_seconds=60, clock="turn")
    for seconds_left in (50, 40):
        site.pass_seconds(10)
        assert eagle.play()["seats"][0]["seconds_left"] == seconds_left
    eagle.ok("leave")
    table.bot_moves()
    assert eagle.ok("join")["seats"][0]["seconds_left"] in (40, None)
    eagle.finish_turn()
    assert table.seconds_left() == [None, 60]


def test_the_first_reply_after_a_deadline_shows_the_rival_their_turn(site):
    _, _, wolf = site.start_trajan(["person", "random", "person"], move_seconds=7 * 86_400)
    site.pass_days(20)
    reply = wolf.look()
    assert reply["view"]["legal_actions"]
    assert [seat["seconds_left"] for seat in reply["seats"]] == [None, None, 7 * 86_400]


def test_a_deadline_that_passed_while_the_service_was_down_starts_anew(site):
    table, eagle, _ = site.start(move_seconds=60)
    site.pass_seconds(30)
    eagle.play()
    site.pass_seconds(40)
    site.restart()
    site.pass_seconds(5)
    assert table.seconds_left() == [15, 60]
    site.pass_seconds(15)
    assert table.players() == ["greedy", "person"]


def test_a_match_tells_its_times_and_never_expires_while_a_clock_runs(open_site, place):
    site = open_site(**place, IUDEX_MATCHES_DAYS="10")
    _, eagle, _ = site.start(move_seconds=30 * 86_400)
    site.pass_days(20)
    times = ("created_at", "changed_at", "expires_at")
    assert [eagle.look()[name] for name in times] == ["2027-01-15T08:00:00Z"] * 2 + [None]
    reply = eagle.ok("resign")
    assert [reply[name][:10] for name in times] == ["2027-01-15", "2027-02-04", "2027-02-14"]
    site.pass_days(10)
    assert eagle.send("").json["code"] == "unknown_match"
