"""Knowing that this worker has been told to stop."""

import signal
import threading
from types import FrameType

from iudex.stores.off_loop import on_event_loop

# Each is set when the worker is told to stop.
alarms: set[threading.Event] = set()
_told = False


def is_stopping() -> bool:
    return _told


def listen() -> None:
    """Joins the worker's own handler of SIGTERM. Only on an event loop does anything wait."""
    workers_own = signal.getsignal(signal.SIGTERM)
    if not (on_event_loop() and callable(workers_own)):
        return
    import gevent

    def handle(number: int, frame: FrameType | None) -> None:
        global _told
        _told = True
        workers_own(number, frame)
        # A handler may interrupt anything, even a holder of an event's lock.
        gevent.get_hub().loop.run_callback_threadsafe(gevent.spawn, _sound_alarms)

    signal.signal(signal.SIGTERM, handle)


def _sound_alarms() -> None:
    for alarm in list(alarms):
        alarm.set()
