"""Bots that move by themselves."""

import threading
from types import SimpleNamespace

import pytest

from iudex.matches import bot_driver
from iudex.matches.bot_driver import BotDriver
from iudex.referee import Game
from iudex.stores.errors import StoreUnavailable
from tests.support.service import wait_until

NOTICE = BotDriver.notice
BEATS = {name: getattr(bot_driver, name) for name in ("QUICK_BEAT_SECONDS", "SLOW_BEAT_SECONDS")}


@pytest.fixture
def wake_bots(site, monkeypatch):
    return lambda: monkeypatch.setattr(BotDriver, "notice", NOTICE)


def placed(table):
    """Without a request, which might be what drives the bot."""
    return len(table.stored()[1])


def while_it_thinks(monkeypatch, meanwhile):
    think = Game.autoplay

    def slowly(*arguments, **named):
        meanwhile()
        return think(*arguments, **named)

    monkeypatch.setattr(Game, "autoplay", slowly)


def test_bots_of_every_level_move_with_nobody_looking(site, wake_bots):
    wake_bots()
    table, _ = site.start(seats=["person", "random", "greedy", "search"])
    wait_until(lambda: placed(table) == 18, "the bots' cards")


def test_a_look_takes_over_from_a_process_that_has_died(site, wake_bots):
    table, _ = site.start(seats=["person", "random"])
    wake_bots()
    threads = set(threading.enumerate())
    table.spectator.look()
    assert set(threading.enumerate()) <= threads
    assert placed(table) == 0
    site.pass_seconds(bot_driver.TAKE_OVER_SECONDS)
    table.spectator.look()
    wait_until(lambda: placed(table) == 6, "the bot's cards")


def test_a_bots_answer_stands_when_a_rival_has_moved_meanwhile(site, monkeypatch):
    table, eagle = site.start(seats=["person", "greedy"])
    while_it_thinks(monkeypatch, eagle.play)
    table.bot_moves()
    assert placed(table) == 2


def test_a_bots_answer_is_dropped_when_the_person_is_back(site, monkeypatch):
    table, eagle, _ = site.start()
    eagle.ok("leave")
    while_it_thinks(monkeypatch, lambda: eagle.ok("join"))
    table.bot_moves()
    assert placed(table) == 0


def test_a_bots_answer_is_dropped_when_its_question_was_taken_back(site, monkeypatch):
    table, eagle = site.start_trajan(["person", "random"])
    eagle.finish_turn()
    while_it_thinks(monkeypatch, lambda: (eagle.undo(), eagle.finish_turn()))
    table.bot_moves()
    assert eagle.look()["can_undo"]


@pytest.mark.parametrize(("level", "thoughts"), [("greedy", (0, 0.03)), ("search", (0, 0.06, 0.3))])
def test_a_bots_pause_is_the_same_however_long_it_has_thought(site, monkeypatch, level, thoughts):
    table, _ = site.start(seats=["person", level])
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    for name, value in (BEATS | {"time": clock}).items():
        monkeypatch.setattr(bot_driver, name, value)
    left, pauses = list(thoughts), set()
    while_it_thinks(monkeypatch, lambda: clock.sleep(left.pop()))
    while left:
        clock.now = 0
        table.bot_moves()
        pauses.add(round(clock.now, 6))
    assert len(pauses) == 1


@pytest.mark.parametrize("error", [StoreUnavailable("Down."), KeyError("a secret")])
def test_a_move_that_fails_stays_due(site, wake_bots, monkeypatch, caplog, error):
    errors = [error]

    def fail_once():
        if errors:
            raise errors.pop()

    while_it_thinks(monkeypatch, fail_once)
    wake_bots()
    table, eagle = site.start(seats=["person", "random"])
    site.pass_seconds(bot_driver.TAKE_OVER_SECONDS)
    wait_until(lambda: eagle.look() and placed(table) == 6, "the bot's cards")
    assert ("KeyError" in caplog.text) == isinstance(error, KeyError)
    assert "a secret" not in caplog.text
