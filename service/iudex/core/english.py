"""Small pieces of English for messages to programmers, which have no other language."""

from collections.abc import Iterable


def listed(items: Iterable[object], conjunction: str = "and", *, empty: str = "nothing") -> str:
    *others, last = [str(item) for item in items] or [empty]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
