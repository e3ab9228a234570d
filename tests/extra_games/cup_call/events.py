"""What happens, and who sees it."""

from iudex.core.model.events import EVERYONE, Event, Secret
from iudex.core.model.shapes import Count, SeatNumber
from tests.extra_games.cup_call.state import Dice, Face


class Rolled(Event, tag="rolled"):
    audience = Secret(known_to=("seat",), others_see=("seat",))
    reveals = True
    seat: SeatNumber
    dice: Dice | None


class BidMade(Event, tag="bid_made"):
    audience = EVERYONE
    seat: SeatNumber
    count: Count
    face: Face


class CupLifted(Event, tag="cup_lifted"):
    audience = EVERYONE
    reveals = True
    seat: SeatNumber
    dice: Dice
