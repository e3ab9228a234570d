"""Small pieces of English for refusals and narration."""

from collections.abc import Iterable


def listed(items: Iterable[object], conjunction: str = "and", *, empty: str = "nothing") -> str:
    *others, last = [str(item) for item in items] or [empty]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def spaced(word_id: str) -> str:
    return word_id.replace("_", " ")


def seats(numbers: Iterable[int]) -> str:
    numbers = list(numbers)
    return f"seat {numbers[0]}" if len(numbers) == 1 else f"seats {listed(numbers)}"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
