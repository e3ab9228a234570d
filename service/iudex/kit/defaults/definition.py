"""`define`: a game's `Rules` from its state and its actions, with a default for all the rest."""

from collections.abc import Mapping, Sequence
from functools import partial
from inspect import cleandoc, getmodule
from pathlib import Path
from typing import Any, Protocol, TypeVar, get_type_hints

from msgspec import inspect

from iudex.core.definition.field_types import bare, type_of
from iudex.core.definition.rules import Decision, Messages, Migration, Rules, Shapes
from iudex.core.definition.validation import reject, validate_definition
from iudex.core.model.events import EVERYONE, Event
from iudex.core.model.rulebook import Refusal
from iudex.core.model.shapes import Record
from iudex.kit.defaults import checks, documents, invariants
from iudex.kit.defaults.fields import StateField, Visibility, read_fields
from iudex.kit.defaults.masking import S
from iudex.kit.defaults.model import CATEGORY, Model
from iudex.kit.defaults.moves import ActionRules
from iudex.kit.defaults.pieces import Pieces
from iudex.kit.defaults.state import State
from iudex.kit.defaults.viewing import Viewing

S_contra = TypeVar("S_contra", bound=State, contravariant=True)


class Performs(Protocol[S_contra]):
    """An `Action` that changes such a state."""

    def perform(self, state: S_contra, /) -> None: ...


class NoOptions(Record):
    """This game has no options."""


class NoDeal(Record):
    """This game takes no deal."""


class NoComponents(Record):
    """This game lists no components."""


def define(
    game_id: str,
    state: type[S],
    actions: Sequence[type[Performs[S]]] | Mapping[str, Sequence[type[Performs[S]]]],
    *,
    players: int | range,
    name: str | None = None,
    author: str = "",
    hides_nothing: bool = False,
    pieces: Sequence[Pieces] = (),
    events: Sequence[type[Event]] = (),
    refusals: Sequence[type[Refusal]] = (),
    messages: Path | None = None,
    format: int = 1,
    migrations: Mapping[int, Migration] | None = None,
) -> Rules[S, Any]:
    """The game for an entry point `iudex.games`, or a `DefinitionError` with what to change."""
    counts = range(players, players + 1) if isinstance(players, int) else players
    decisions = actions if isinstance(actions, Mapping) else {"move": actions}
    kinds: list[Any] = list(dict.fromkeys(kind for some in decisions.values() for kind in some))
    reject(game_id, checks.argument_errors(counts, state, kinds, events, refusals))

    fields = list(read_fields(type_of(state), counts, pieces, hides_nothing))
    errors = [
        *checks.state_errors(state, fields, len(decisions), hides_nothing),
        *checks.pieces_errors(state.__name__, fields, pieces),
        *(error for kind in kinds for error in checks.action_errors(kind, counts)),
        *checks.stray_marks([*kinds, *events]),
        *checks.sentence_errors([*kinds, *events, *refusals]),
    ]
    reject(game_id, errors)

    header = documents.header(game_id, format, counts)
    state_class = documents.state_class(state, header, fields)
    table_class = documents.table_class(state, header, fields)
    model: Model[S] = Model(game_id, format, state_class, fields, decisions, events)
    viewing = Viewing(model, table_class)
    moves = {kind: ActionRules(model, kind, refusals, hides_nothing) for kind in kinds}
    options = _options(fields)
    rules = Rules(
        id=game_id,
        name=name or game_id.replace("-", " ").title(),
        author=author,
        description=cleandoc(getattr(getmodule(state), "__doc__", None) or ""),
        player_counts=counts,
        components=NoComponents(),
        rulebook=invariants.StateRule,
        categories=(CATEGORY,),
        shapes=Shapes(
            state=state_class,
            table=table_class,
            options=options,
            settings=options,
            deal=get_type_hints(state.set_up).get("deal", NoDeal),
            events=tuple(events),
            refusals=(*refusals, *(each.refused for each in moves.values())),
        ),
        format=format,
        migrations=migrations or {},
        fill_options=lambda players, chosen: chosen,
        set_up=model.set_up,
        players=lambda state: state.players,
        copy=model.copy,
        decisions={
            decision: Decision(tuple(moves[kind].move() for kind in some))
            for decision, some in decisions.items()
        },
        to_act=model.to_act,
        advance=lambda state, log: None,
        scores=model.scores,
        projected_scores=model.scores,
        normalize=state.normalize,
        violations=partial(invariants.violations, fields),
        table=viewing.table,
        table_marks=dict(documents.table_marks(fields)),
        has_secrets=_has_secrets(fields, [*events] if hides_nothing else [*events, *kinds]),
        sample=viewing.sample if viewing.can_sample else None,
        messages=Messages(folder=messages),
    )
    validate_definition(rules)
    return rules


def _has_secrets(fields: Sequence[StateField], told: Sequence[type]) -> bool:
    """What is hidden from all alike, such as a deck, is no seat's secret."""
    owned = any(field.visibility is Visibility.OWN for field in fields)
    return owned or any(getattr(kind, "audience", None) != EVERYONE for kind in told)


def _options(fields: Sequence[StateField]) -> Any:
    for field in fields:
        if field.name == "options" and isinstance(kind := bare(field.kind), inspect.StructType):
            return kind.cls
    return NoOptions
