"""Who wins one battle. The powers themselves are tested with the game."""

import pytest

import iudex
from iudex.text.languages import LANGUAGES
from tests.support.games import TABLES, plain, playout
from tests.support.romans import READINGS, ROMANS

UP_TO_THE_RESULT = {
    "card_revealed", "chariots_collided", "card_seduced", "collector_acted", "totals_counted",
    "battle_tied", "battle_won",
}  # fmt: skip


def outcomes(*clans, **options):
    """Each clan is its older cards, and last its fresh one."""
    laid = [{"older": cards.split()[:-1], "fresh": cards.split()[-1]} for cards in clans]
    return plain(ROMANS.calculate("battle", {"clans": laid, "options": options}))["outcomes"]


def after_the_result(outcome):
    return [tuple(e.values()) for e in outcome["events"] if e["type"] not in UP_TO_THE_RESULT]


def battles(players, seed, options):
    """The events of each battle of a random game."""
    fought = []
    for *_, events in playout(ROMANS, ROMANS.new(players, seed, options), seed):
        for event in plain(events):
            if event["type"] == "battle_started":
                fought.append([])
            if fought:
                fought[-1].append(event)
    return fought


def deciding(events):
    # Which powers are idle depends on how late in the round a battle is.
    return [event | {"idle": None} for event in events if event["type"] in UP_TO_THE_RESULT]


@pytest.mark.parametrize("powers", READINGS)
@pytest.mark.parametrize("players", [n for game, n in TABLES if game == ROMANS.id])
def test_any_battle_of_a_game_is_among_the_outcomes(players, powers):
    seductions = 0
    for seed in range(10):
        options = {"powers": powers, "neutrals": max(seed % (5 - players), 2 - players)}
        for events in battles(players, seed, options):
            by_type = {event["type"]: event for event in events}
            clans = []
            for reveal in (event for event in events if event["type"] == "card_revealed"):
                older = reveal["face_up"].copy()
                older.remove(reveal["card"])
                clans.append(" ".join([*older, reveal["card"]]))
            seduced = by_type.get("card_seduced")
            seductions += bool(seduced)
            real = {
                "seduction": seduced and {key: seduced[key] for key in ("seat", "target", "card")},
                "totals": [each["total"] for each in by_type["totals_counted"]["totals"]],
                "captor": by_type.get("battle_won", {}).get("seat"),
                "events": deciding(events),
            }
            for asked in options, {"powers": powers}:
                found = outcomes(*clans, **asked)
                assert real in [each | {"events": deciding(each["events"])} for each in found]
    assert seductions


def test_a_queen_who_is_asked_gives_an_outcome_for_each_answer():
    found = outcomes("archer druid", "queen")
    assert [(each["seduction"], each["totals"], each["captor"]) for each in found] == [
        ({"seat": 1, "target": 0, "card": "archer"}, [2, 5], 1),
        ({"seat": 1, "target": 0, "card": "druid"}, [5, 2], 0),
        (None, [7, 1], 0),
    ]


@pytest.mark.parametrize(
    ("clans", "options", "seduced"),
    [
        (("archer druid", "queen"), {"powers": "revealed"}, ["druid", None]),
        (("queen druid", "queen"), {}, [None]),
        (("chariot chariot", "queen"), {}, [None]),
        (("archer druid", "queen"), {"neutrals": 1}, ["archer"]),
    ],
)
def test_the_options_and_the_cards_decide_whether_she_is_asked(clans, options, seduced):
    found = outcomes(*clans, **options)
    assert [each["seduction"] and each["seduction"]["card"] for each in found] == seduced


@pytest.mark.parametrize(
    ("clans", "told"),
    [
        (("sword", "sword"), [("power_due", 0, "reorder"), ("power_due", 1, "reorder")]),
        (
            ("rider druid", "axe"),
            [
                ("power_due", 0, "choose_fort"),
                ("cards_discarded", 0, ["druid", "rider"], "capture"),
            ],
        ),
        (
            ("chariot axe", "druid sword rider"),
            [
                ("power_due", 0, "keep_axe"),
                ("cards_discarded", 0, ["chariot"], "capture"),
                ("power_due", 1, "discard"),
            ],
        ),
        (
            ("chariot", "rider"),
            [
                ("cards_discarded", 0, ["chariot"], "capture"),
                ("cards_discarded", 1, ["rider"], "rider"),
            ],
        ),
    ],
)
def test_an_open_choice_is_told_as_due_and_the_rest_goes_on(clans, told):
    (outcome,) = outcomes(*clans)
    assert after_the_result(outcome) == told


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_open_choice_has_a_sentence_of_its_own(language):
    sentences = set()
    for fresh in "druid", "axe", "sword":
        clans = [
            {"older": ["chariot", "collector"], "fresh": fresh},
            {"older": ["queen", "druid"], "fresh": "rider"},
        ]
        (outcome,) = ROMANS.calculate("battle", {"clans": clans}).outcomes
        due = [event for event in outcome.events if event.type == "power_due"]
        sentences |= {ROMANS.describe(event, language, ["Ann", "Ann"]) for event in due}
    assert len(sentences) == 4
    assert all("Ann" in sentence for sentence in sentences)


def test_a_neutral_clan_leaves_no_choice_open():
    (outcome,) = outcomes("druid", "axe", neutrals=1)
    assert after_the_result(outcome) == [("card_stayed", 1, "axe", "axe")]


@pytest.mark.parametrize(
    ("clans", "options", "pointer", "limit"),
    [
        (("axe", "queen queen"), {}, "/clans/1/older", "0 to 1 queen cards, not 2"),
        (("chariot chariot chariot", "axe"), {}, "/clans/0/older", "0 to 2 chariot cards, not 3"),
        (("queen druid sword axe archer rider chariot", "axe"), {}, "/clans/0/older", "0 to 5"),
        (("axe", "axe"), {"neutrals": 2}, "/options/neutrals", "0 to 1 neutrals"),
    ],
)
def test_cards_that_a_clan_cannot_have_are_impossible(clans, options, pointer, limit):
    with pytest.raises(iudex.ImpossibleState) as refused:
        outcomes(*clans, **options)
    (violation,) = refused.value.errors
    assert violation.pointer == pointer
    assert limit in violation.detail


def test_the_sixth_battle_leaves_the_druid_no_choice_and_clears_the_table():
    clans = [{"fresh": "druid", "older": ["chariot"]}, {"fresh": "sword"}]
    (outcome,) = plain(ROMANS.calculate("battle", {"clans": clans, "position": 5}))["outcomes"]
    assert outcome["captor"] == 0
    assert after_the_result(outcome) == [
        ("cards_discarded", 0, ["chariot", "druid"], "round_end"),
        ("cards_discarded", 1, ["sword"], "round_end"),
    ]


@pytest.mark.parametrize(("position", "asked"), [(3, True), (4, False)])
def test_a_sword_is_asked_only_while_two_cards_are_left_to_reorder(position, asked):
    question = {"clans": [{"fresh": "chariot"}, {"fresh": "sword"}], "position": position}
    (outcome,) = plain(ROMANS.calculate("battle", question))["outcomes"]
    assert (("power_due", 1, "reorder") in after_the_result(outcome)) == asked
