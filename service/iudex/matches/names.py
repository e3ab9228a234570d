"""Players' names, which a reader must be able to see and to tell apart."""

import re
import unicodedata
from collections.abc import Iterable

from iudex.parsing.words import MAX_NAME_LENGTH

# Blank, though Unicode files them under letters, marks or symbols: fillers, variation selectors
# and the empty Braille cell.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U0001d159\U000e0000-\U000e0fff]"
)
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Zs", "Zl", "Zp")


def visible(text: str | None) -> str | None:
    """None for a text with nothing to see."""
    return text if text and _skeleton(text) else None


def distinct(name: str | None, others: Iterable[str | None]) -> str | None:
    """The name, with a number after it if it looks like one of the others."""
    if name is None or not _skeleton(name):
        return None
    taken = {_skeleton(other) for other in others if other}
    numbered, number = name, 1
    while _skeleton(numbered) in taken:
        number += 1
        suffix = f" {number}"
        numbered = name.strip()[: MAX_NAME_LENGTH - len(suffix)] + suffix
    return numbered


def _skeleton(text: str) -> str:
    """What is left of a text when case, width, spaces and invisible characters are set aside."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    shown = (c for c in folded if unicodedata.category(c) not in _INVISIBLE_CATEGORIES)
    return _BLANK.sub("", "".join(shown))
