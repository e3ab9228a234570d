"""What a route tells the OpenAPI document about itself, beyond its request's schema."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from iudex.core.model.actions import Action
from iudex.core.model.events import Event
from iudex.referee import Game, State


class Scene(NamedTuple):
    """What examples are made of: the start of a seeded game at a full table."""

    game: Game
    players: int
    seed: str
    state: State
    # The first legal action.
    action: Action
    # The `seat` and `table` of that action's seat.
    view: dict[str, Any]


class Section(NamedTuple):
    """Routes that are listed apart from a game's others, under a tag such as "Trajan matches"."""

    name: str
    description: str


@dataclass(frozen=True, kw_only=True)
class Doc:
    # A few words, in the imperative.
    summary: str
    description: str = ""
    section: Section | None = None

    # The body of a POST that succeeds as it stands. The reply that is shown is the route's own.
    example: Callable[[Scene], object] | None = None
    # False where the example's reply needs a store, differs each time, or shows nothing new.
    shows_reply: bool = True

    # The name of one of the game's schemas, or the reply's class. In a class, a field of a type
    # that each game fixes is `Annotated[Any, Meta(extra_json_schema={"$ref": "Settings"})]`.
    reply: str | type[Struct] = "Reply"
    status: int = 200
    # The reply's headers, each with a sentence.
    headers: Mapping[str, str] = field(default_factory=dict)
    # Whether `Accept: text/plain` gets the reply as text.
    as_text: bool = False
    # The events in the reply's class, if they are not the game's.
    events: Sequence[type[Event]] = ()

    # Classes that the request's `Document` fields name.
    shapes: Sequence[type[Struct]] = ()
    # A class whose fields lie at the top of the body.
    body: type[Struct] | None = None
    # Named schemas that no class describes, written with `iudex.api.openapi.json_schema`.
    schemas: Mapping[str, dict[str, Any]] = field(default_factory=dict)

    # The codes of its problems, beyond those of any body and those of a position, `view` or `deal`.
    codes: Collection[str] = ()
    token: Literal["optional", "required"] | None = None
    # The routes, by name, whose path takes an id from this reply, and the field that holds it.
    links: Mapping[str, str] = field(default_factory=dict)

    @property
    def reply_name(self) -> str:
        return self.reply if isinstance(self.reply, str) else self.reply.__name__
