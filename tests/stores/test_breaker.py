import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from iudex.stores.breaker import Breaker
from iudex.stores.errors import StoreUnavailable


def guarded(breaker, work, *arguments):
    with breaker.guard():
        return work(*arguments)


def time_out():
    raise TimeoutError


def test_calls_that_wait_for_a_place_give_up_with_the_one_that_times_out():
    breaker, tried, all_have_called = Breaker("It", 1), [], threading.Barrier(9, timeout=60)

    def call():
        all_have_called.wait()
        guarded(breaker, lambda: tried.append(True) or time.sleep(1) or time_out())

    with ThreadPoolExecutor(9) as threads:
        calls = [threads.submit(call) for _ in range(9)]
    assert all(isinstance(each.exception(), StoreUnavailable) for each in calls)
    assert len(tried) <= 2  # A latecomer may be the one that tries again.


def test_after_a_time_out_one_call_tries_the_store_while_the_others_fail_at_once():
    breaker = Breaker("It", 8)
    with pytest.raises(StoreUnavailable):
        guarded(breaker, time_out)

    entered, answered = threading.Event(), threading.Event()
    with ThreadPoolExecutor() as threads:
        scout = threads.submit(guarded, breaker, lambda: entered.set() or answered.wait(60))
        entered.wait(60)
        with pytest.raises(StoreUnavailable):
            guarded(breaker, pytest.fail, "A second call waited for the store")
        answered.set()
        assert scout.result()

        together = threading.Barrier(2, timeout=60)
        assert set(threads.map(guarded, [breaker] * 2, [together.wait] * 2)) == {0, 1}
