"""What the referee reports about any game. These are the parts of the API's replies."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType

from iudex.core.model.actions import Action, PendingDecision
from iudex.core.model.events import Event
from iudex.core.model.shapes import SeatNumber


class Setup(Struct):
    """How a game began. With `actions` added it is the game's record."""

    players: int
    seed: str
    options: Any
    deal: Any = UNSET


class Status(Struct):
    """Who is asked what. `to_act` is empty just when the game is finished. `tie_break` is there
    if a loser has the winner's points, and names what decided between them."""

    finished: bool
    to_act: list[PendingDecision]
    winners: list[SeatNumber]
    tie_break: str | UnsetType = UNSET


class Score(Struct):
    """A seat's points, by category. `rank` is null until the end."""

    seat: SeatNumber
    points: int
    breakdown: dict[str, int]
    rank: int | None


class Preview(Struct):
    """What is certain about a legal action: the seat's points from it before anything hidden
    comes to light, and whether something does."""

    action: Action
    points: int
    reveals: bool


class Refused(Struct):
    """Why something is not allowed now. Where `action` is null, no action of that `type` is.
    `params` are the facts that `detail` is made from; the list of rules has their names."""

    type: str
    action: Action | None
    rule: str
    detail: str
    params: dict[str, Any]


class Hints(Struct):
    """Help for one seat, made from its view alone. `previews` follow its legal actions."""

    seat: SeatNumber
    prompt: str | None
    previews: list[Preview]
    refusals: list[Refused]


class View(Struct):
    """What one seat may know, or a spectator (`seat` is null). Safe to forward as it is."""

    seat: SeatNumber | None
    table: Any
    status: Status
    legal_actions: list[Action]
    scores: list[Score]
    projected_scores: list[Score]
    events: list[Event]
    hints: Hints | UnsetType = UNSET
