"""A draft is a text whose seats are marked, so that players' names can go in last.

No name ever meets a template or a cache: it cannot be read as anything but text.
"""

import re
from collections.abc import Sequence

_SEAT = re.compile("\x02([0-9])([^\x03]*)\x03")
_FIRST_LETTER = re.compile("^(\x02[0-9])?(.)")


def marked(seat: int, unnamed: str) -> str:
    return f"\x02{seat}{unnamed}\x03"


def plain(text: str) -> str:
    """Somebody's text, which must not pass for a mark."""
    return "".join(c if c.isprintable() else " " for c in text)


def capitalised(draft: str) -> str:
    return _FIRST_LETTER.sub(lambda found: (found[1] or "") + found[2].upper(), draft)


def spaced(name: str) -> str:
    """An id or a field's name as words."""
    return name.replace("_", " ")


def finished(draft: str, names: Sequence[str | None]) -> str:
    return named(capitalised(draft), names)


def named(draft: str, names: Sequence[str | None]) -> str:
    def name(found: re.Match[str]) -> str:
        seat = int(found[1])
        return (names[seat] if seat < len(names) else None) or found[2]

    return _SEAT.sub(name, draft)
