"""`after`, the words of a view, and the record."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from iudex.games import GAMES
from iudex.matches import recent
from iudex.referee import Game
from iudex.text.languages import LANGUAGES
from tests.matches.tables import ROMANS, Follower
from tests.support.games import nearest


def events(reply):
    return reply["view"]["events"]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_whole_game_tells_each_event_once_as_its_record_does(site, game_id, monkeypatch):
    replays, log = [], site.store.log
    monkeypatch.setattr(site.store, "log", lambda *slice: replays.append(slice) or log(*slice))
    table, person = site.start(game_id, ["person", *["random"] * (nearest(game_id, 2) - 1)])
    follower = Follower()
    reply = follower.take(person.look(after=0))
    while not reply["view"]["status"]["finished"]:
        if actions := reply["view"]["legal_actions"]:
            reply = person.ok("act", step=reply["step"], action=actions[-1], after=reply["version"])
        else:
            assert table.bot_moves()
            reply = person.look(after=reply["version"])
        follower.take(reply)
    assert len(replays) == 1  # A client that keeps up costs none. The end archives the log.

    views = site.client.ok(game_id, "replay", **person.ok("record"), include=["views"])["views"]
    assert reply["view"] | {"events": follower.events} == views["seats"][0]
    assert person.look(after=0)["view"] == views["seats"][0]
    assert table.spectator.look(after=0)["view"] == views["spectator"]


def test_without_after_there_are_no_events(site):
    _, eagle, _ = site.start()
    reply = eagle.play()
    assert (events(reply), reply["events_after"]) == ([], None)


def test_the_deal_is_told_with_the_version_that_starts_the_game(site):
    _, eagle, _ = site.start()
    told = [eagle.look(after=version) for version in range(4)]
    assert [reply["events_after"] for reply in told] == [0, 1, 2, 3]
    assert events(told[0])[0]["type"] == "round_started"
    assert [events(reply) for reply in told] == [events(told[0])] * 3 + [[]]


def test_an_undo_of_what_was_told_gives_the_whole_log_again(site):
    _, eagle, wolf = site.start()
    wolf.play()
    whole = events(wolf.look(after=0))
    assert [eagle.play()["version"], eagle.undo()["version"]] == [5, 6]
    told = {version: wolf.look(after=version) for version in (3, 4, 5, 6)}
    assert [reply["events_after"] for reply in told.values()] == [3, 4, 0, 6]
    assert [events(reply) for reply in told.values()] == [whole[-2:], [], whole, []]


def test_the_undo_itself_answers_with_the_log_as_it_then_stands(site):
    _, eagle, _ = site.start()
    whole = events(eagle.look(after=0))
    reply = eagle.undo(after=eagle.play()["version"])
    assert (reply["events_after"], events(reply)) == (0, whole)


def test_a_client_that_is_ahead_of_a_restored_store_starts_again(site):
    _, eagle, _ = site.start()
    assert eagle.look(after=99) == eagle.look(after=0)


def test_events_that_another_release_kept_are_replayed(site, monkeypatch):
    _, eagle, _ = site.start()
    reply = eagle.play(after=3)
    decoder = recent._decoder(GAMES["trajan"])
    monkeypatch.setattr(recent, "_decoder", lambda rules: decoder)
    assert eagle.look(after=3) == reply


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_route_takes_the_wishes_for_its_view(site, language):
    table = site.create(seats=["person", "random"])
    eagle, wishes = (
        table.guest(),
        {"after": 0, "describe": True, "hints": True, "language": language},
    )
    replies = [eagle.ok("join", **wishes), eagle.look(**wishes), eagle.play(**wishes)]
    replies += [eagle.undo(**wishes), eagle.ok("leave", **wishes)]
    prompt = site.client.ok(ROMANS, "new", players=2, hints=True, language=language)["hints"][0][
        "prompt"
    ]
    for reply in replies:
        assert all("text" in item for item in (events(reply)[0], reply["view"]["legal_actions"][0]))
        assert reply["events_after"] == 0
    assert replies[0]["view"]["hints"]["prompt"] == prompt
    assert site.client.ok(ROMANS, "matches", seats=["person"], **wishes)["view"] is None


def test_sentences_have_the_players_names_before_the_requests(site):
    table = site.create(seats=["person", "random"])
    eagle = table.join(name="{Eagle}")
    eagle.play()
    table.bot_moves()
    for query, rival in (({}, "seat 2"), ({"names": ["Bear", "Wolf"]}, "Wolf")):
        told = [event["text"] for event in events(eagle.look(after=2, describe=True, **query))]
        assert "{Eagle}" in told[1]
        assert rival.lower() in told[3].lower()


def test_a_refusal_has_the_players_names(site):
    table = site.create("trajan")
    table.join(name="Eagle")
    request = {"step": 0, "action": {"type": "skip", "seat": 1}}
    wolf = table.join()
    details = [
        wolf.refused("act", "illegal_action", **request, language=t)["detail"] for t in LANGUAGES
    ]
    assert all("Eagle" in detail for detail in details)
    assert len(set(details)) == len(LANGUAGES)


@pytest.mark.parametrize(
    "query", ["after=-1", "after=1.5", "after=x", "wait=26", "wait=-1", "wait=nan", "hints=maybe"]
)
def test_a_wrong_query_names_its_parameter(site, query):
    problem = site.client.get(site.create().path, query_string=query).json
    assert problem["code"] == "invalid_request"
    assert [error["pointer"] for error in problem["errors"]] == [f"/{query.partition('=')[0]}"]


def test_the_record_is_for_the_players_after_the_end(site):
    table, eagle, wolf = site.start()
    eagle.play()
    eagle.undo()
    eagle.refused("record", "match_not_over")
    wolf.ok("leave", level="random")
    table.play_out(eagle)
    table.spectator.refused("record", "token_required")
    record = wolf.ok("record")
    assert record == eagle.ok("record")
    assert len(record["actions"]) == eagle.look()["step"] - 2 + wolf.look()["step"]


def test_a_log_that_was_sent_before_is_not_replayed_again(site, monkeypatch):
    _, eagle, _ = site.start()
    logs = []
    for _ in range(3):
        logs.append(events(eagle.play(after=0)))
        monkeypatch.setattr(Game, "start", None)
    assert [events(eagle.undo(after=0)) for _ in range(2)] == [logs[1], logs[0]]


def test_the_log_is_worked_out_once_for_viewers_who_are_alike_and_for_no_other(site, monkeypatch):
    table, eagle, wolf = site.start()
    eagle.play()
    version = wolf.play()["version"]
    wolf.undo()
    reads, log = [], site.store.log
    monkeypatch.setattr(site.store, "log", lambda *slice: reads.append(slice) or log(*slice))
    with ThreadPoolExecutor(8) as pool:
        path = f"{table.path}?after={version}&describe=true"
        replies = pool.map(lambda _: site.client.app.test_client().get(path).text, range(8))
        assert len(set(replies)) == len(reads) == 1

    def last_action(caller):
        acted = [e for e in events(caller.look(after=version, describe=True)) if "action" in e]
        return acted[-1]["action"]

    assert [bool(last_action(each)) for each in (eagle, wolf, table.spectator)] == [1, 0, 0]
