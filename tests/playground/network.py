"""Faults between the page and the service."""

from contextlib import contextmanager

API = "**/v1/**"


@contextmanager
def held_calls(visitor):
    """No call gets through until the block ends, as on a very slow network."""
    held, holding = [], True
    visitor.page.route(API, lambda route: held.append(route) if holding else route.fallback())
    yield held
    holding = False
    for route in held:
        route.fallback()


@contextmanager
def failing_calls(visitor, pattern=API, **reply):
    """Calls get this reply, or none. The block is given their requests."""
    failed = []

    def fail(route):
        failed.append(route.request)
        route.fulfill(**reply) if reply else route.abort()

    visitor.page.route(pattern, fail)
    yield failed
    visitor.page.unroute(pattern, fail)
    visitor.excuse_failed_calls()


def lose_next_reply(visitor, pattern):
    """The next such call reaches the service, but its reply never comes back."""

    def lose(route):
        route.fetch()
        route.abort()

    visitor.page.route(pattern, lose, times=1)
