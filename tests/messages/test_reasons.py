"""The sentences by which a player follows a result, in English and in German."""

import pytest

import iudex
from iudex.core.model.events import Scored
from iudex.games.trajan.events import DemandsSettled, ForumTileTaken
from tests.support.romans import battle
from tests.support.trajan import position

TRAJAN, ROMANS = iudex.get_game("trajan"), iudex.get_game("romans-go-home")
NAMES = ["Ann", "Bo"]


def both(game, item):
    return tuple(game.describe(item, language, NAMES) for language in ("en", "de"))


def prompts(match):
    return tuple(match.game.hints(match.state, 0, language).prompt for language in ("en", "de"))


def told(fight, kind):
    """The first event of a kind in a battle."""
    return both(ROMANS, next(event for event in fight.view(None).events if event.type == kind))


@pytest.mark.parametrize(
    ("category", "points", "english", "german"),
    [
        (
            "hand_cards",
            1,
            "Ann scores 1 point for a card left in hand.",
            "Ann erhält 1 Siegpunkt für eine übrige Handkarte.",
        ),
        (
            "hand_cards",
            2,
            "Ann scores 2 points for cards left in hand.",
            "Ann erhält 2 Siegpunkte für übrige Handkarten.",
        ),
        (
            "demands",
            -15,
            "Ann loses 15 points for not meeting the people's demands.",
            "Ann verliert 15 Siegpunkte für den ungedeckten Bedarf des Volkes.",
        ),
    ],
)
def test_a_score_names_its_reason_in_the_right_number(category, points, english, german):
    assert both(TRAJAN, Scored(0, category, points)) == (english, german)


@pytest.mark.parametrize(
    ("kept", "spent", "unmet", "german"),
    [
        (
            (),
            (),
            ("bread", "games", "games"),
            "Ann hat nichts für das Volk; es fehlt noch an Brot und Spielen (2-mal).",
        ),
        (
            ("games",),
            ("wild_demand",),
            ("religion",),
            "Ann deckt mit einem Trajanplättchen den Bedarf an Spielen und gibt außerdem einen "
            "Bedarfsjoker ab; es fehlt noch an Religion.",
        ),
        (
            ("bread", "bread", "games"),
            (),
            (),
            "Ann deckt mit 3 Trajanplättchen den Bedarf an Brot (2-mal) und Spielen; der ganze "
            "Bedarf ist gedeckt.",
        ),
    ],
)
def test_german_declines_and_counts_the_demands(kept, spent, unmet, german):
    assert TRAJAN.describe(DemandsSettled(0, kept, spent, unmet), "de", NAMES) == german


def test_an_extra_tile_is_not_mistaken_for_a_trajan_tile_and_keeps_the_name_on_its_label():
    taken = ForumTileTaken(0, "extra_trajan", None)
    assert both(TRAJAN, taken) == (
        "Ann takes an extra Trajan action tile from the forum.",
        "Ann nimmt ein Aktionsplättchen „Trajan“ vom Forum.",
    )
    for language in "en", "de":
        label = TRAJAN.about(language).labels["forum_tile"]["extra_trajan"]
        assert label.lower() in TRAJAN.describe(taken, language).lower()


def test_each_offer_of_an_extra_action_says_which_it_repeats_and_the_repeats_are_counted():
    match = position("construction", tiles="wild_extra", plus_two="construction")
    match.do("build", row=0, column=1).do("advance_senate")
    assert prompts(match) == (
        "Spend a tile to repeat your senate action once, or skip and keep the chance to repeat "
        "your construction action.",
        "Gib ein Plättchen ab, um deine Senatsaktion einmal zu wiederholen, oder verzichte; "
        "dann kannst du noch deine Bauaktion wiederholen.",
    )
    assert prompts(match.do("skip"))[0] == (
        "Spend a tile to repeat your construction action twice, or skip."
    )
    assert prompts(match.do("use_extra", tile="wild_extra")) == (
        "Take a construction action; 1 more construction action follows.",
        "Führe eine Bauaktion aus; danach folgt noch eine Bauaktion.",
    )
    assert prompts(match.do("skip"))[0] == "Take a construction action."


def test_the_set_up_says_which_tray_is_filled_and_where_a_starting_tile_goes():
    state, asked = TRAJAN.new(2, seed=0), []
    while TRAJAN.status(state).to_act[0].decision != "sow":
        asked.append(TRAJAN.hints(state, 0).prompt)
        state, _ = TRAJAN.apply(state, TRAJAN.legal_actions(state)[0])
    assert asked[1] == "Put two markers into your forum tray."
    assert asked[-5] == "Take a Trajan tile to lay beside your senate tray."


def test_an_older_card_s_power_is_called_spent_and_german_declines_its_name():
    assert told(battle("druid | archer", "chariot"), "card_revealed") == (
        "Ann reveals the archer, beside the druid (power spent).",
        "Ann deckt den Bogenschützen auf, neben dem Druiden (Fähigkeit verbraucht).",
    )


def test_spent_powers_are_told_once_and_apart_from_those_that_may_still_act():
    assert told(battle("archer druid sword | axe", "chariot"), "card_revealed") == (
        "Ann reveals the axe, beside the archer, and beside the druid and the sword "
        "(powers spent).",
        "Ann deckt den Axtkämpfer auf, neben dem Bogenschützen sowie neben dem Druiden und dem "
        "Schwertkämpfer (Fähigkeiten verbraucht).",
    )


def test_a_collision_within_one_clan_is_told_as_such():
    assert told(battle("chariot | chariot", "axe"), "chariots_collided") == (
        "Ann's own chariots collide.",
        "Die beiden Streitwagen von Ann stoßen zusammen.",
    )


def test_two_queens_are_told_to_cancel_each_other():
    assert told(battle("queen", "archer | queen"), "totals_counted") == (
        "Ann has 1 and Bo has 6; the queens of Ann and Bo cancel each other out.",
        "Die Kampfwerte: Ann hat 1 und Bo hat 6; die Königinnen von Ann und Bo heben sich auf.",
    )


def test_an_older_archer_that_does_not_count_is_told_with_the_reading():
    fight = battle("archer | axe", "chariot", powers="revealed")
    assert fight.events("battle_tied")[0]["idle_archers"] == [0]
    assert told(fight, "battle_tied")[0] == (
        "Ann and Bo tie at 9; an older archer cannot decide it, since in this game only cards "
        "just revealed count."
    )
    assert "idle_archers" not in battle("archer | axe", "chariot").events("battle_tied")[0]


@pytest.mark.parametrize("neutrals", [0, 1])
def test_the_table_of_a_legion_win_gives_the_reason(neutrals):
    fight = battle("axe", "chariot", wall=(-1, 5, 6), forts=[(8,), (-3, -2)], neutrals=neutrals)
    english, german = both(ROMANS, fight.view(0))
    assert "Bo has three Legion forts, and so wins at once, whatever the points." in english
    assert "Bo hat drei Legionskastelle und gewinnt damit sofort" in german


def test_a_tally_s_reasons_count_tiles_and_wildcards():
    seat = {
        "construction": ["door", "door"],
        "display": ["wine", "fish"],
        "forum_tiles": ["wild_construction", "wild_commodity"],
        "bonus_tiles": [{"tile": "wine_fish", "side": "grey"}],
    }
    events = TRAJAN.calculate("tally", {"seats": [seat]}).events
    assert [both(TRAJAN, event) for event in events[1:3]] == [
        (
            "Ann scores 10 points for a set of 2 door tiles and 1 wildcard.",
            "Ann erhält 10 Siegpunkte für eine Serie aus 2 Gebäudeplättchen „Tür“ und einem Joker.",
        ),
        (
            "Ann scores 6 points for the grey bonus tile “wine and fish”, with 2 such cards in the "
            "display and 1 wildcard.",
            "Ann hat 2 passende Karten in der Auslage und einen Joker und erhält daher "
            "6 Siegpunkte für die graue Senatstafel „Wein und Fisch“.",
        ),
    ]
