"""Whose bot thinks next."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from iudex import bot_queue
from iudex.bot_queue import BotQueue, BotsBusy
from tests.support.service import wait_until


@contextmanager
def while_a_bot_thinks(queue):
    """Gives a function that puts a call in line, and the list of those that have run."""
    thinking, done, order = threading.Event(), threading.Event(), []

    def waiting():
        return len(queue._first) + sum(map(len, queue._by_address.values()))

    def line_up(name):
        before = waiting()
        if name == "match":
            pool.submit(queue.run_first, lambda: order.append(name))
        else:
            pool.submit(queue.run, lambda: order.append(name), name)
        wait_until(lambda: waiting() > before, "the call")

    with ThreadPoolExecutor(10) as pool:
        pool.submit(queue.run, lambda: (thinking.set(), done.wait(30)))
        thinking.wait(30)
        try:
            yield line_up, order
            assert order == []
        finally:
            done.set()


def test_matches_go_first_and_addresses_take_turns():
    usual = sys.getswitchinterval()
    with while_a_bot_thinks(BotQueue()) as (line_up, order):
        for name in ("eager", "eager", "eager", "modest", "match"):
            line_up(name)
    assert order == ["match", "eager", "modest", "eager", "eager"]
    assert sys.getswitchinterval() == usual


def test_one_address_cannot_fill_the_queue_and_a_full_one_still_takes_matches(monkeypatch):
    monkeypatch.setattr(bot_queue, "MAX_CALLS_AN_ADDRESS", 2)
    monkeypatch.setattr(bot_queue, "MAX_CALLS", 3)
    queue = BotQueue()
    with while_a_bot_thinks(queue) as (line_up, order):
        line_up("eager")
        line_up("eager")
        with pytest.raises(BotsBusy):
            queue.run(list, "eager")
        line_up("modest")
        with pytest.raises(BotsBusy):
            queue.run(list, "late")
        line_up("match")
    assert len(order) == 4


def test_work_that_raises_frees_the_queue():
    queue = BotQueue()
    with pytest.raises(ZeroDivisionError):
        queue.run(lambda: 1 / 0)
    assert queue.run(lambda: "next") == "next"
