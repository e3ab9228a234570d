import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from iudex.storage.breaker import Breaker
from iudex.storage.errors import StoreUnavailable


def time_out():
    raise TimeoutError


def test_after_a_time_out_one_call_tries_the_store_while_the_others_fail_at_once():
    breaker = Breaker()
    with pytest.raises(StoreUnavailable):
        breaker.call(time_out)

    entered, answered = threading.Event(), threading.Event()
    with ThreadPoolExecutor() as threads:
        scout = threads.submit(breaker.call, lambda: entered.set() or answered.wait(60))
        entered.wait(60)
        with pytest.raises(StoreUnavailable):
            breaker.call(pytest.fail, "A second call waited for the store")
        answered.set()
        assert scout.result()

        together = threading.Barrier(2, timeout=60)
        assert set(threads.map(breaker.call, [together.wait] * 2)) == {0, 1}
