"""Sentences that belong to no game, such as those of a match."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from iudex.text import drafts
from iudex.text.languages import COMMON, ENGLISH

if TYPE_CHECKING:
    from iudex.text.bundle import Bundle


def say(
    key: str, language: str = ENGLISH, names: Sequence[str | None] = (), /, **facts: Any
) -> str:
    """One of the common messages, with the players' names by seat."""
    return drafts.finished(bundle_of(COMMON, language).text(key, facts), names)


@cache
def bundle_of(folder: Path, language: str) -> "Bundle":
    """For the messages of a folder that name no ids."""
    # Here, so that a program which only plays does not wait for Fluent and Babel to load.
    from iudex.text.bundle import Bundle

    english = bundle_of(folder, ENGLISH).find if language != ENGLISH else None
    return Bundle(folder, language, {}, english)
