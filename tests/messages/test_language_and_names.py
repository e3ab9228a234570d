"""How a client asks for a language and names, and what they change."""

import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import iudex
from iudex.text.bundle import Bundle
from iudex.text.columns import columns
from tests.support.games import midgame, plain, record
from tests.support.trajan import position

TRAJAN = iudex.get_game("trajan")
TOO_FAR = {"seat": 0, "type": "move_leader", "province": "britannia"}
PARAMS = {"province": "britannia", "borders": ["alpes", "raetia", "noricum"]}
IN_GERMAN = (
    "Dein Feldherr zieht über genau eine Grenze, also nach Alpes, Raetia oder Noricum, "
    "aber nicht nach Britannia."
)


def refusal(action=TOO_FAR):
    with pytest.raises(iudex.IllegalAction) as refused:
        TRAJAN.apply(position("military").state, action)
    return refused.value


def without(document, *fields):
    if isinstance(document, dict):
        return {k: without(v, *fields) for k, v in document.items() if k not in fields}
    return [without(item, *fields) for item in document] if isinstance(document, list) else document


@pytest.mark.parametrize("language", ["de", "DE", "de-CH", "de_AT", ["de"]])
def test_a_refusal_comes_in_the_language_with_its_params(client, language):
    body = {"state": plain(position("military").state), "language": language}
    body["actions"] = [TOO_FAR]
    problem = client.problem("trajan", "apply", body, "illegal_action")
    assert (problem["detail"], problem["params"]) == (IN_GERMAN, PARAMS)


def test_a_refused_replay_has_the_names_and_says_which_action(client):
    body = record("trajan", 2) | {"language": "de", "names": ["Ann", "Bo"]}
    body["actions"][1]["seat"] = 1
    problem = client.problem("trajan", "replay", body, "illegal_action")
    assert problem["detail"] == "Bo ist nicht an der Reihe; das Spiel wartet auf Ann."
    assert (problem["action_index"], problem["params"]) == (1, {"seat": 1, "waiting": [0]})


@pytest.mark.parametrize("game", iudex.game_ids())
def test_they_change_what_players_read_and_nothing_else(client, game):
    state = midgame(game)
    action = client.ok(game, "legal-actions", state=state)["legal_actions"][0]
    body = {"state": state, "action": action, "describe": True, "hints": True}
    body["include"] = ["state", "legal_actions", "events", "views", "hints"]
    english = client.ok(game, "apply", **body)
    names = list("ABCDEFGHIJ")[: iudex.get_game(game).rules.max_seats]
    german = client.ok(game, "apply", **body, language="de", names=names)
    worded = ("text", "prompt", "detail")
    assert without(german, *worded) == without(english, *worded)
    assert "seat " not in json.dumps(german).lower()


def test_the_plain_text_table_takes_both(client):
    body = {"state": midgame("trajan"), "seat": 1, "language": "de", "names": [None, "{ 雪 } "]}
    text = client.post("trajan", "view", body, headers={"Accept": "text/plain"}).text
    assert text.startswith("Trajan aus der Sicht von { 雪 } \n")
    assert "\nSpieler 1\n" in text
    assert "\n{ 雪 } \n" in text


def test_get_routes_take_a_language_and_accept_language_is_not_read(client):
    german = {"Accept-Language": "de"}
    assert client.get("/v1/games/trajan", headers=german).json["labels"]["good"]["wine"] == "Wine"
    about = client.get("/v1/games/trajan?language=de-CH").json
    assert about["labels"]["good"]["wine"] == "Wein"
    assert about["meanings"]["grey_bonus_tile"]["workers"].startswith("Bringt am Spielende 0,5 ")
    assert about["languages"] == {"de": "Deutsch", "en": "English"}
    rules = {r["id"]: r for r in client.get("/v1/games/trajan/rules?language=de").json["rules"]}
    assert rules["military.not_adjacent"]["wording"] == "Der Feldherr zieht über genau eine Grenze."
    assert rules["military.not_adjacent"]["params"].keys() == PARAMS.keys()
    assert rules["state.cards"]["params"] == {}


@pytest.mark.parametrize(
    ("fields", "pointer", "told"),
    [
        ({"language": "fr"}, "/language", 'There is no language "fr"; use de or en.'),
        ({"language": "../en"}, "/language", "use de or en"),
        ({"language": 7}, "/language", "Expected text"),
        ({"names": ["Ann", "x" * 41]}, "/names/1", "1 to 40 characters"),
        ({"names": ["A\nB"]}, "/names/0", "no control character, but this one has U+000A"),
        ({"names": ["\x1b[2J"]}, "/names/0", "U+001B"),
        ({"names": ["A\u2028B"]}, "/names/0", "U+2028"),
        ({"names": ["\u202eAnn"]}, "/names/0", "U+202E"),
        ({"names": [3]}, "/names/0", "Expected text"),
        ({"names": ["A"] * 5}, "/names", "at most 4 items"),
    ],
)
def test_a_bad_language_or_name_is_refused_alike_in_both_ways(client, fields, pointer, told):
    problem = client.problem("trajan", "new", {"players": 2} | fields, "invalid_request")
    with pytest.raises(iudex.InvalidRequest) as refused:
        TRAJAN.describe(refusal(), **fields)
    assert problem["errors"] == plain(refused.value.errors)
    (violation,) = problem["errors"]
    assert violation["pointer"] == pointer
    assert told in violation["detail"]


def test_a_query_with_another_language_is_refused(client):
    response = client.get("/v1/games/trajan/rules?language=fr")
    assert (response.status_code, response.json["errors"][0]["pointer"]) == (400, "/language")


def test_messages_for_programmers_stay_english(client):
    body = {"state": midgame("trajan") | {"turn": 3, "senate": []}, "names": ["Ann"]}
    english = client.problem("trajan", "validate", body, "impossible_state")
    body["language"] = "de"
    assert client.problem("trajan", "validate", body, "impossible_state") == english


@pytest.mark.parametrize(
    ("names", "told"),
    [
        ((), "Seat 2 is not to act; the game waits for seat 1."),
        (["ann"], "Seat 2 is not to act; the game waits for ann."),
        ([None, "ßo"], "ßo is not to act; the game waits for seat 1."),
        (["", "Seat 1"], "Seat 1 is not to act; the game waits for seat 1."),
        ("Ann Lee", "Seat 2 is not to act; the game waits for Ann Lee."),
        (
            ["none", "👩\u200d🚀" * 13],
            "👩\u200d🚀" * 13 + " is not to act; the game waits for none.",
        ),
    ],
)
def test_a_name_comes_out_as_it_went_in_and_a_seat_without_one_keeps_its_number(names, told):
    assert TRAJAN.describe(refusal(TOO_FAR | {"seat": 1}), names=names) == told


def test_the_library_s_refusal_is_english_and_can_be_described_and_pickled():
    error = refusal()
    assert error.args == (str(error), "military.not_adjacent", 0)
    assert error.detail.startswith("Your leader")
    assert error.params == PARAMS
    assert TRAJAN.describe(pickle.loads(pickle.dumps(error)), "de") == IN_GERMAN


def test_a_refusal_of_a_caller_s_own_keeps_its_arguments():
    error = iudex.IllegalAction("Not in my house.", "house.rule", 2)
    assert repr(error) == "IllegalAction('Not in my house.', 'house.rule', 2)"
    assert (error.detail, error.params) == ("Not in my house.", {})
    with pytest.raises(iudex.InvalidRequest):
        TRAJAN.describe(error)


def test_columns_line_up_wide_letters_and_leave_the_last_cell_alone():
    assert columns([["雪雪", "a "], ["e\u0301", "b"], ["x", ""]]) == [
        "雪雪  a ",
        "e\u0301     b",
        "x",
    ]


def test_who_asks_for_no_words_loads_none(tmp_path):
    script = f"""
import sys, iudex
from iudex.api.app import create_app
from iudex.settings import read_settings

game = iudex.get_game("trajan")
try:
    game.apply(game.new(2), {{"seat": 1, "type": "skip"}})
except iudex.IllegalAction as error:
    assert error.params == {{"seat": 1, "waiting": [0]}}
app = create_app(read_settings({{"IUDEX_CACHE_DIR": {str(tmp_path)!r}}}))
body = {{"players": 2, "language": "de", "names": ["Ann"], "include": ["views"]}}
assert app.test_client().post("/v1/games/trajan/new", json=body).status_code == 200
print(sorted({{"fluent", "babel"}} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_a_third_language_is_files_alone_and_english_fills_its_gaps(tmp_path):
    package = tmp_path / "iudex"
    shutil.copytree(Path(iudex.__file__).parent, package)
    (package / "text/pl").mkdir()
    (package / "games/trajan/messages/pl").mkdir()
    (package / "text/pl/common.ftl").write_text(
        "language = polski\n"
        "seat = gracz { $seat }\n"
        "event-scored =\n"
        "    .text = { SEAT($seat) }: { $points } { $points ->\n"
        "        [one] punkt\n        [few] punkty\n       *[many] punktów\n    }.\n"
        "event-game_ended =\n"
        "    .text = Koniec: { $winners } { $misspelt }.\n",
        encoding="utf-8",
    )
    script = """
import iudex
from iudex.core.model.events import GameEnded, Scored

game = iudex.get_game("trajan")
for event in *(Scored(0, "senate", points) for points in (1, 3, 5)), GameEnded((1,)):
    print(game.describe(event, "pl-PL"))
about = game.about("pl")
print(about.languages["pl"], about.labels["good"]["wine"])
"""
    run = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert run.stdout.splitlines() == [
        "Gracz 1: 1 punkt.",
        "Gracz 1: 3 punkty.",
        "Gracz 1: 5 punktów.",
        "The game is over: seat 2 wins.",
        "Polski Wine",
    ]
    assert "Missing words for event-game_ended.text (pl)" in run.stderr


def test_an_id_called_none_is_no_null(tmp_path):
    (tmp_path / "en").mkdir()
    messages = "trump-none = no trump\nbid = { TRUMP($trump) }."
    (tmp_path / "en/bids.ftl").write_text(messages, encoding="utf-8")
    bundle = Bundle(tmp_path, "en", {"trump": {"none": {}}}, None)
    assert [bundle.text("bid", {"trump": t}) for t in ("none", None)] == ["no trump.", "nothing."]
