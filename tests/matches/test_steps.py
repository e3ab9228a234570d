"""Acting, repeating a request, and undoing."""

from iudex.referee import Game


def test_simultaneous_moves_do_not_conflict(site):
    _, eagle, wolf = site.start()
    first, second = eagle.next_request(), wolf.next_request()
    replies = eagle.ok("act", **first), wolf.ok("act", **second)
    assert [(reply["version"], reply["step"]) for reply in replies] == [(4, 1), (5, 1)]


def test_a_shorthand_is_one_step(site):
    _, eagle, _ = site.start()
    cards = eagle.look()["view"]["table"]["clans"][0]["hand"][:6]
    reply = eagle.ok("act", step=0, action={"type": "place", "seat": 0, "cards": cards})
    assert (reply["step"], reply["view"]["legal_actions"]) == (1, [])


def test_a_repeat_answers_200_and_changes_nothing(site):
    table, eagle, _ = site.start()
    request = eagle.next_request() | {"after": 3}
    reply, stored = eagle.ok("act", **request), table.stored()
    assert eagle.ok("act", **request) == reply
    assert eagle.ok("act", **request | {"action": request["action"] | {"text": "Place."}}) == reply
    assert table.stored() == stored
    assert eagle.ok("undo", step=1) == eagle.ok("undo", step=1)
    assert eagle.look()["step"] == 2


def test_a_repeat_is_accepted_even_after_a_bot_has_moved_for_the_seat(site):
    table, eagle, _ = site.start()
    request = eagle.next_request()
    eagle.ok("act", **request)
    eagle.ok("leave")
    assert table.bot_moves()
    assert eagle.ok("act", **request)["step"] == 2
    eagle.refused("act", "not_your_seat", **request | {"step": 7})


def test_any_other_step_is_stale(site):
    _, eagle, _ = site.start()
    first, other = eagle.next_request(0), eagle.next_request(1)
    eagle.refused("act", "stale_step", **first | {"step": 1})
    eagle.ok("act", **first)
    assert "at step 1" in eagle.refused("act", "stale_step", **other)["detail"]
    eagle.refused("undo", "stale_step", step=0)
    eagle.play()
    eagle.refused("act", "stale_step", **first)


def test_an_action_of_another_seat_is_refused_whatever_its_step(site):
    _, eagle, wolf = site.start()
    for step in (0, 9):
        eagle.refused("act", "not_your_seat", **wolf.next_request() | {"step": step})


def test_an_illegal_action_costs_no_step(site):
    _, eagle, _ = site.start()
    request = {"step": 0, "action": {"type": "skip", "seat": 0}}
    for _ in range(2):
        assert eagle.refused("act", "illegal_action", **request)["rule"] == "turn.wrong_decision"
    assert eagle.play()["step"] == 1


def test_actions_are_undone_one_by_one(site):
    _, eagle, _ = site.start_trajan()
    views = []
    for _ in range(2):
        views.append(eagle.look()["view"])
        assert eagle.play()["can_undo"]
    assert [eagle.undo()["view"], eagle.undo()["view"]] == views[::-1]
    assert eagle.look()["step"] == 4
    eagle.cannot_undo()


def test_a_rivals_secret_action_blocks_an_undo_while_it_stands(site):
    _, eagle, wolf = site.start()
    eagle.play()
    wolf.cannot_undo()
    wolf.play()
    eagle.cannot_undo()
    wolf.undo()
    assert eagle.undo()["step"] == 2
    assert wolf.look()["step"] == 2


def test_an_action_that_revealed_something_stands(site):
    _, eagle, wolf = site.start()
    for person in (eagle, wolf):
        for _ in range(6):
            reply = person.play(after=person.look()["version"])
    assert reply["view"]["events"][0]["revealed"]
    wolf.cannot_undo()


def test_a_bots_action_is_never_undone(site):
    table, eagle, _ = site.start()
    eagle.play()
    eagle.ok("leave")
    assert not eagle.look()["can_undo"]
    table.bot_moves()
    eagle.ok("join")
    eagle.cannot_undo()


def test_nothing_is_played_or_undone_after_the_end(site):
    table, eagle = site.start(seats=["person", "random"])
    table.play_out(eagle)
    assert eagle.cannot_undo() == "The game is over."
    request = {"step": eagle.look()["step"], "action": {"type": "skip", "seat": 0}}
    assert eagle.refused("act", "illegal_action", **request)["rule"] == "turn.game_over"


def test_no_rival_answers_a_question_that_was_taken_back(site):
    _, eagle, wolf, bear = site.start_trajan(["person"] * 3)
    eagle.finish_turn()
    late = wolf.next_request()
    eagle.undo()
    eagle.finish_turn()
    assert (wolf.look()["step"], bear.look()["step"]) == (1, 0)
    wolf.refused("act", "stale_step", **late)


def test_past_its_undos_and_returns_a_seat_can_only_play_on(site, monkeypatch):
    for module in ("turns", "seating"):
        monkeypatch.setattr(f"iudex.matches.{module}.MAX_UNDOS_AND_RETURNS", 3)
    table, eagle, wolf = site.start()
    for _ in range(2):
        eagle.play()
        eagle.undo()
    eagle.ok("leave")
    eagle.ok("join")
    eagle.play()
    assert "3 undos and returns" in eagle.cannot_undo()
    eagle.play()
    eagle.ok("leave", level="random")
    assert "A bot keeps your seat" in eagle.refused("join", "seat_taken")["detail"]
    assert wolf.play()["can_undo"]
    table.play_out(wolf)
    assert eagle.look()["view"]["status"]["finished"]


def test_a_move_that_loses_a_race_is_decided_again(site, monkeypatch):
    _, eagle, wolf = site.start()
    eagle.play()
    rivals, append = [wolf.play], site.store.append

    def after_a_rival(version):
        while rivals:
            rivals.pop()()
        return append(version)

    monkeypatch.setattr(site.store, "append", after_a_rival)
    assert eagle.send("undo", step=1).json["code"] == "cannot_undo"
    rivals.append(wolf.play)
    reply = eagle.play(after=5)
    assert reply["version"] == 7
    assert [event["seat"] for event in reply["view"]["events"]] == [1, 1, 0, 0]


def test_a_move_reads_the_store_once_and_never_its_log(site, monkeypatch):
    table, eagle, wolf = site.start_trajan()
    calls = []
    for name in ("read", "append", "log"):
        call = getattr(site.store, name)
        monkeypatch.setattr(site.store, name, lambda x, c=call, n=name: calls.append(n) or c(x))
    for _ in range(30):
        seen = table.spectator.look()
        mover = (eagle, wolf)[seen["view"]["status"]["to_act"][0]["seat"]]
        request = mover.next_request()
        calls.clear()
        mover.ok("act", **request, after=seen["version"])
        assert table.spectator.look(after=seen["version"])["view"]["events"]
        assert calls == ["read", "append", "read"]


def test_an_undo_needs_neither_the_log_nor_a_replay(site, monkeypatch):
    _, eagle, _ = site.start_trajan()
    view = eagle.look()["view"]
    eagle.play()
    monkeypatch.setattr(site.store, "log", None)
    monkeypatch.setattr(Game, "start", None)
    assert eagle.undo()["view"] == view


def test_only_so_many_actions_in_a_row_can_be_undone(site, monkeypatch):
    monkeypatch.setattr("iudex.matches.turns.MAX_UNDO_DEPTH", 2)
    _, eagle, _ = site.start()
    for _ in range(3):
        eagle.play()
    assert [eagle.undo()["can_undo"], eagle.undo()["can_undo"]] == [True, False]


def test_a_refusal_is_in_the_language_of_the_request(site):
    table, eagle, _ = site.start()
    for caller, route, code, fields in (
        (table.guest(), "join", "seat_taken", {}),
        (eagle, "undo", "cannot_undo", {"step": 0}),
        (eagle, "undo", "stale_step", {"step": 1234}),
        (eagle, "record", "match_not_over", {}),
        (table.spectator, "resign", "token_required", {}),
    ):
        english, german = (caller.refused(route, code, **fields, language=t) for t in ("en", "de"))
        assert english["detail"] != german["detail"]
