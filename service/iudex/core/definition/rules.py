"""What a game supplies to the referee."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import methodcaller
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from iudex.core.definition.calculators import AnyCalculator
from iudex.core.definition.hands import Hands
from iudex.core.errors import NoSample, Violation
from iudex.core.model.actions import Action, PendingDecision
from iudex.core.model.chance import Stream
from iudex.core.model.events import Event, Log
from iudex.core.model.parts import Preview, Score
from iudex.core.model.rulebook import COMMON_REFUSALS, CommonRule, Refusal, Rulebook
from iudex.core.model.shapes import Mutable, Record, tag_of

if TYPE_CHECKING:
    from iudex.core.translator import Translator

S = TypeVar("S", bound=Mutable)
T = TypeVar("T", bound=Mutable)
A = TypeVar("A", bound=Action)

Migration = Callable[[dict[str, Any]], dict[str, Any]]


def never_refused(state: object, action: Action) -> None:
    return None


@dataclass(frozen=True, slots=True)
class Move(Generic[S, A]):
    """One kind of answer to a decision.

    Listing filters `candidates` by `refusal`, and applying asks `refusal` alone, so each
    condition is written once.
    """

    action: type[A]
    # A tight superset of the legal actions of a seat, without duplicates.
    candidates: Callable[[S, int], Iterable[A]]
    refusal: Callable[[S, A], Refusal | None]
    # Changes the state in place.
    perform: Callable[[S, A, Log], None]
    # What hints try in place of the candidates, to show those that are refused.
    attempts: Callable[[S, int], Iterable[A]] | None = None
    # Whether no candidate is ever refused, so that listing need not ask. A shared test checks it.
    exact: bool = False
    # Whether this answer is hidden from the other seats, though its decision is not secret.
    secret: bool = False
    # Whether an action will bring something hidden to light, where no event says so.
    reveals: Callable[[S, A], bool] | None = None


@dataclass(frozen=True)
class Decision(Generic[S]):
    moves: tuple[Move[S, Any], ...]
    # Whether the answer is hidden from the other seats.
    secret: bool = False
    # What the seat reads, unless the game has a message for that.
    prompt: str = ""

    @cached_property
    def by_class(self) -> dict[type[Action], Move[S, Any]]:
        return {move.action: move for move in self.moves}

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return tuple(tag_of(move.action) for move in self.moves)


@dataclass(frozen=True, kw_only=True)
class Shapes(Generic[S, T]):
    """The game's documents. Readers, schemas and the OpenAPI document derive from these."""

    state: type[S]
    table: type[T]
    options: type[Record]
    # The options once their defaults are filled in.
    settings: type[Record]
    deal: type[Record]
    events: tuple[type[Event], ...]
    refusals: tuple[type[Refusal], ...]
    preview: type[Preview] = Preview


def as_dealt(state: object, seat: int, stream: Stream) -> None:
    return None


@dataclass(frozen=True, kw_only=True)
class Strategy(Generic[S]):
    """What bots know of a game beyond its rules. They use it on sampled states only."""

    # The few legal actions of a seat that are worth a thought, at least one. The last argument
    # lists all of them.
    shortlist: Callable[[S, int, Callable[[], list[Action]]], Sequence[Action]]
    # The decisions at which the first on the shortlist is good enough for a quick player.
    routine: frozenset[str]
    # The decisions that begin a turn.
    openings: frozenset[str]
    # From the state where thinking starts: how good a later state is for a seat.
    judge: Callable[[S], Callable[[S, int], float]]
    # Whether a search plays another turn, from its first state, its latest and the turns between.
    in_sight: Callable[[S, S, int], bool]
    # Makes what a seat cannot see in a sample likelier, in place, where rivals have chosen it.
    guess: Callable[[S, int, Stream], None] = as_dealt


@dataclass(frozen=True, kw_only=True)
class Composer(Generic[S]):
    """How a game builds a position from those fields of a state that an author cares about."""

    # Those fields, under their names in the state. Each may be left out, and is then not
    # written (`omit_defaults`), so that a violation can find the nearest one that is given.
    given: type[Record]
    # From players, seed, filled options and what is given. Its violations point into the last.
    compose: Callable[[int, str, Any, Any], S]
    # One that fits every number of players.
    example: Record


def no_facts(*subject: object) -> dict[str, Any]:
    return {}


@dataclass(frozen=True, kw_only=True)
class Messages(Generic[T]):
    """A game's words. What it leaves out is English made from its names and docstrings."""

    # It has a folder of Fluent files for each language.
    folder: Path | None = None
    # The ids of each kind that players meet, beyond those that `Rules` lists anyway. Where they map
    # to records or dicts, a label may use those fields.
    kinds: Mapping[str, Iterable[str] | Mapping[Any, Any]] = field(default_factory=dict)
    # Variables for the text of an action or event, beyond its fields, and made from it alone.
    facts: Callable[[Any], dict[str, Any]] = no_facts
    # Variables for the prompt of a seat, from its table.
    asked: Callable[[T, int], dict[str, Any]] = no_facts
    # The lines of a table as plain text.
    printout: Callable[["Translator", T], Iterable[str]] | None = None


def no_tie_break(state: object) -> None:
    return None


def plain_preview(after: object, certain: Log, preview: Preview) -> Preview:
    return preview


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[S, T]):
    """A game. Its functions know no transport, clock or global state."""

    id: str
    name: str
    author: str
    # For players, in paragraphs.
    description: str = ""
    player_counts: range
    components: Record
    rulebook: type[Rulebook]
    categories: tuple[str, ...]
    shapes: Shapes[S, T]
    # The version of the state's JSON, and for each earlier one, what turns it into the next.
    format: int = 1
    migrations: Mapping[int, Migration] = field(default_factory=dict)

    # The options with every default filled in, for a number of players.
    fill_options: Callable[[int, Any], Record]
    # The first state, from players, seed, filled options and deal.
    set_up: Callable[[int, str, Any, Any, Log], S]
    players: Callable[[S], int]
    copy: Callable[[S], S]

    decisions: Mapping[str, Decision[S]]
    # By seat, and empty just when the game is over.
    to_act: Callable[[S], Sequence[PendingDecision]]
    # Runs after each action, until a player is asked or the game is over.
    advance: Callable[[S, Log], None]
    scores: Callable[[S], list[Score]]
    projected_scores: Callable[[S], list[Score]]
    # At the end: the id of what put the winner above a seat with as many points, if anything did.
    tie_break: Callable[[S], str | None] = no_tie_break

    # Sorts, in place, the lists of a posted state whose order means nothing.
    normalize: Callable[[S], None]
    normalize_action: Callable[[Action], Action] = methodcaller("normalized")
    violations: Callable[[S], Iterable[Violation]]

    table: Callable[[S, int | None], T]
    # For a field of the table: the facts of its `FieldShape` that its type does not tell.
    table_marks: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    # Whether a seat ever sees or does what another must not.
    has_secrets: bool = True
    # A state behind a seat's table. From a table that cannot be, any state with violations will do.
    sample: Callable[[T, int | None, Stream], S] | None = None
    # Optional. Without it, a sample cannot be told what is known of a hand.
    hands: Hands[S, T] | None = None
    # Adds to a preview, from the state after its action and the events that were certain.
    preview: Callable[[S, Log, Preview], Preview] = plain_preview
    strategy: Strategy[S] | None = None
    # Optional. A game without them has no such routes.
    calculators: tuple[AnyCalculator, ...] = ()
    composer: Composer[S] | None = None

    messages: Messages[T] = field(default_factory=Messages)

    @property
    def max_seats(self) -> int:
        return self.player_counts[-1]

    def require_sample(self) -> Callable[[T, int | None, Stream], S]:
        if self.sample is None:
            raise NoSample(
                f"The game {self.id} cannot deal a state behind a view, since its author has not "
                "said what its hidden fields may hold."
            )
        return self.sample

    @cached_property
    def actions(self) -> dict[str, type[Action]]:
        """Every kind of action, by its `type`."""
        return {
            tag_of(move.action): move.action
            for decision in self.decisions.values()
            for move in decision.moves
        }

    @cached_property
    def action_classes(self) -> frozenset[type[Action]]:
        return frozenset(self.actions.values())

    @cached_property
    def refusals(self) -> dict[str, type[Refusal]]:
        """Every kind of refusal, by the id of its rule."""
        return {kind.rule: kind for kind in (*COMMON_REFUSALS, *self.shapes.refusals)}

    @cached_property
    def rule_ids(self) -> tuple[str, ...]:
        return (*self.refusals, *(rule.id for rule in (*CommonRule, *self.rulebook)))


AnyRules = Rules[Any, Any]
