"""What the referee raises. Each has the `code` of its HTTP problem."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar, Self

from msgspec import Struct, structs

from iudex.text.languages import ENGLISH
from iudex.text.sentences import say

MAX_VIOLATIONS = 20


class Violation(Struct, frozen=True, omit_defaults=True):
    """One thing wrong with a document, at a JSON Pointer. Where there is too much of something,
    `most` is the limit, and `piece` the id of what is counted, if that is one kind of piece."""

    pointer: str
    detail: str
    rule: str | None = None
    most: int | None = None
    piece: str | int | None = None

    def under(self, prefix: str) -> "Violation":
        return structs.replace(self, pointer=prefix + self.pointer)

    def within(self, document: Any) -> "Violation":
        """A state's violation, pointing at the nearest place that `document` has too."""
        pointer, place = "", document
        for token in self.pointer.split("/")[1:]:
            try:
                place = place[int(token) if token.isdigit() else token]
            except (LookupError, TypeError):
                break
            pointer += f"/{token}"
        return structs.replace(self, pointer=pointer)


class IudexError(Exception):
    """The base of all that Iudex raises for bad input."""

    code: ClassVar[str]


class MalformedJson(IudexError):
    code = "malformed_json"


class UnknownGame(IudexError):
    code = "unknown_game"


class UnsupportedFormat(IudexError):
    code = "unsupported_format"


class TooLarge(IudexError):
    code = "too_large"


class BotFailed(IudexError):
    """A bot of one's own cannot be loaded, raised, or answered with no legal action."""

    code = "bot_failed"


class NoSample(IudexError):
    """The game cannot deal a state behind a view."""

    code = "no_sample"


class GameError(IudexError):
    """A game's own code failed. The text names the game and no secret; `__cause__` has more."""

    code = "game_error"

    @classmethod
    def of(cls, game: str, detail: str) -> Self:
        return cls(f"The game {game} has a fault. {detail}")


class DefinitionError(TypeError):
    """A game cannot be loaded. The text says what its author has to change."""


class IllegalAction(IudexError):
    """A well-formed action that the rules do not allow now.

    `params` are the facts that `detail` is made from. Given as a function, `detail` is worded only
    if it is read.
    """

    code = "illegal_action"

    def __init__(
        self,
        detail: str | Callable[[], str],
        rule: str,
        action_index: int = 0,
        params: dict[str, Any] | None = None,
    ) -> None:
        self._detail = detail
        self.rule = rule
        self.action_index = action_index
        self.params = params or {}

    @cached_property
    def detail(self) -> str:
        return self._detail() if callable(self._detail) else self._detail

    @property
    def args(self) -> tuple[str, str, int]:  # type: ignore[override]
        return self.detail, self.rule, self.action_index

    def __str__(self) -> str:
        return self.detail

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.args!r}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (*self.args, self.params)


class TranslatedError(IudexError):
    """A refusal that a player reads. `key` names one of the messages that belong to no game."""

    def __init__(self, key: str, /, **facts: Any) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts

    def sentence(self, language: str = ENGLISH, names: Sequence[str | None] = ()) -> str:
        return say(self.key, language, names, **self.facts)

    def __str__(self) -> str:
        return self.sentence()


class DocumentError(IudexError):
    """An error with a list of violations, in `errors`."""

    def __init__(self, errors: Iterable[Violation], advice: str = "") -> None:
        self.errors = list(islice(errors, MAX_VIOLATIONS))
        # A sentence about the document as a whole.
        self.advice = advice
        super().__init__(self.errors)

    def __str__(self) -> str:
        first, others = self.errors[0], len(self.errors) - 1
        more = f" (and {others} more in errors)" if others else ""
        place = f"At {first.pointer or 'the top'}{more}: " if first.pointer or more else ""
        return f"{place}{first.detail} {self.advice}".rstrip()

    @classmethod
    def at(cls, pointer: str, detail: str) -> Self:
        return cls([Violation(pointer, detail)])

    def under(self, prefix: str) -> Self:
        """The same violations, in a document that holds this one at `prefix`."""
        violations = (each.under(prefix) for each in self.errors)
        return type(self)(violations, self.advice)


class InvalidRequest(DocumentError):
    """Input of the wrong shape: a wrong type or length, an unknown field or id."""

    code = "invalid_request"


class ImpossibleState(DocumentError):
    """A well-formed state or view that breaks the game's invariants."""

    code = "impossible_state"


class ImpossibleSetup(DocumentError):
    """Options or a deal that the components cannot meet."""

    code = "impossible_setup"


@contextmanager
def pointing_into(prefix: str) -> Iterator[None]:
    """Violations raised inside are about the document at `prefix`."""
    try:
        yield
    except DocumentError as error:
        raise error.under(prefix) from None
