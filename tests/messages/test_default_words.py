"""A game with no messages speaks English made from its names and docstrings."""

from typing import Annotated, Literal

import pytest

import iudex
from iudex.kit import EVERYONE, Action, Event, Meta, Public, Refusal, State, define


class Lantern(State):
    lit: Public[bool] = False

    def set_up(self):
        pass

    def to_act(self):
        return [] if self.lit else [0]

    def points_of(self, seat):
        return 0


class NoOilLeft(Refusal):
    rule = "light.no_oil"


class FlameRose(Event):
    audience = EVERYONE
    note: Annotated[str, Meta(max_length=20)]


class LightUp(Action):
    audience = EVERYONE
    fuel: Literal["lamp_oil", "pine_resin"]
    dimmed: bool

    def refusal(self, lantern):
        return NoOilLeft() if self.fuel == "lamp_oil" else None

    def perform(self, lantern):
        lantern.lit = True
        lantern.announce(FlameRose("\x020{note}\x03"))


def lantern(**arguments):
    parts = {"events": [FlameRose], "refusals": [NoOilLeft]}
    return iudex.Game(define("lantern", Lantern, [LightUp], players=1, **parts, **arguments))


def told(game, language="en"):
    action = {"type": "light_up", "seat": 0, "fuel": "pine_resin", "dimmed": True}
    _, events = game.apply(game.new(1), action)
    return [game.describe(event, language, ["Ann"]) for event in events]


def test_without_docstrings_the_names_are_the_words():
    game = lantern()
    assert told(game)[0] == "Ann: Light up: fuel pine resin, dimmed yes."
    with pytest.raises(iudex.IllegalAction, match=r"^No oil left\.$"):
        game.apply(game.new(1), {"type": "light_up", "seat": 0, "fuel": "lamp_oil", "dimmed": True})


def test_text_in_a_field_passes_for_neither_a_seat_nor_a_placeholder():
    assert told(lantern())[1] == "Flame rose: note  0{note} ."


def test_a_game_speaks_english_throughout_in_a_language_that_it_lacks():
    game = lantern()
    assert told(game, "de") == told(game)
    assert game.about("de").labels["level"]["random"] == "Zufallsbot"


def test_each_message_replaces_its_default_and_english_fills_the_gaps(tmp_path):
    for language, message in (
        ("en", "piece-pine_resin = pitch"),
        ("de", "event-flame_rose = Flamme\n    .text = Es brennt."),
    ):
        (tmp_path / language).mkdir()
        (tmp_path / language / "lantern.ftl").write_text(message, encoding="utf-8")
    assert told(lantern(messages=tmp_path), "de") == [
        "Ann: Light up: fuel pitch, dimmed yes.",
        "Es brennt.",
        "Das Spiel ist zu Ende: Ann gewinnt.",
    ]


def test_a_docstring_is_a_sentence_in_which_a_secret_stays_hidden():
    game = iudex.get_game("cup-call")
    _, state, events = game.start(2, "a")
    assert [game.describe(e, names=["Ann"]) for e in game.view(state, 0, events).events] == [
        "Ann rolls 2 and 6.",
        "Seat 2 rolls something hidden.",
    ]


def test_every_rule_is_worded():
    wordings = {rule.id: rule.wording for rule in iudex.get_game("cup-call").rulebook().rules}
    assert wordings["bid.refused"] == "The conditions of “bid”."
    assert wordings["state.rules"] == "A state meets the game's own conditions."


@pytest.mark.parametrize(
    ("game_id", "lines"),
    [
        ("tic-tac-toe", "Rows\n  1: -, -, -\n  2: -, -, -\n  3: -, -, -\n"),
        ("leduc-poker", "Stakes\n  Ann: 1\n  Seat 2: 1\n"),
    ],
)
def test_a_table_is_printed_by_rows_and_by_seats(game_id, lines):
    game = iudex.get_game(game_id)
    assert lines in game.describe(game.view(game.new(2), 0), names=["Ann"])
