"""Actions and events in English. Each sentence is made from that action or event alone."""

from iudex.core.actions import Action
from iudex.core.bags import minus
from iudex.core.english import counted, listed, seats, sentence
from iudex.core.events import Event
from iudex.games.romans_go_home import actions as a
from iudex.games.romans_go_home import events as e

_DISCARD_CAUSES: dict[e.DiscardCause, str] = {
    "collision": "in the collision",
    "capture": "after its capture",
    "rider": "since its rider captured nothing",
    "round_end": "as the round ends",
}


def describe_action(action: Action) -> str:
    match action:
        case a.Place(_, cards):
            return f"Place {listed(cards)} face down."
        case a.Seduce(_, target, card):
            return f"Seduce seat {target}'s {card}."
        case a.TakeFort(_, position):
            return f"Take the fort at position {position}."
        case a.KeepAxe():
            return "Keep the axe face up."
        case a.Discard(_, card):
            return f"Discard the {card}."
        case a.Reorder(_, cards):
            return f"Lay the face-down cards in the order {', '.join(cards)}."
        case a.Skip():
            return "Skip."
    raise TypeError(f"No wording for {action!r}")


def describe_event(event: Event) -> str:
    text = _fighting(event) or _spoils(event) or _planning(event)
    if text is None:
        raise TypeError(f"No wording for {event!r}")
    return text


def _planning(event: Event) -> str | None:
    match event:
        case e.RoundStarted(number, wall):
            return f"Round {number} begins with the forts {listed(wall)}."
        case e.CardsDrawn(seat, count, cards):
            return f"Seat {seat} draws {listed(cards) if cards else counted(count, 'card')}."
        case e.CardsPlaced(seat, count, placed):
            return f"Seat {seat} places {counted(count, 'card')}, and has {placed} face down."
        case e.RoundEnded(number):
            return f"Round {number} ends."
    return None


def _fighting(event: Event) -> str | None:
    match event:
        case e.BattleStarted(position, fort):
            return f"The battle at position {position} is for {_fort(fort)}."
        case e.CardRevealed(seat, card, face_up):
            older = minus(face_up, card)
            return f"Seat {seat} reveals {card}" + (f", beside {listed(older)}." if older else ".")
        case e.ChariotsCollided(owners):
            return f"The chariots of {seats(dict.fromkeys(owners))} collide."
        case e.CardSeduced(seat, target, card, strength):
            return f"Seat {seat}'s queen seduces seat {target}'s {card}, worth {strength}."
        case e.CollectorActed(seat):
            return f"Seat {seat}'s collector makes its total 0."
        case e.TotalsCounted(totals):
            return sentence(listed(f"seat {each.seat} has {each.total}" for each in totals))
        case e.BattleTied(tied, total, (archer,)):
            return sentence(f"{seats(tied)} tie at {total}, and seat {archer}'s archer decides it")
        case e.BattleTied(tied, total, archers):
            why = "their archers cancel out" if archers else "no archer decides it"
            return sentence(f"{seats(tied)} tie at {total}, and {why}")
        case e.BattleWon(seat, total):
            return f"Seat {seat} wins the battle with {total}."
    return None


def _spoils(event: Event) -> str | None:
    match event:
        case e.FortChosen(seat, position, fort, _):
            return f"Seat {seat}'s druid picks {_fort(fort)} at position {position}."
        case e.FortCaptured(seat, _, fort, legion_forts):
            tally = f", and has {counted(legion_forts, 'Legion fort')}" if fort < 0 else ""
            return f"Seat {seat} captures {_fort(fort)}{tally}."
        case e.FortDiscarded(_, fort):
            return f"Nobody captures {_fort(fort)}, which is discarded."
        case e.LegionWin(seat):
            return f"Seat {seat} has its third Legion fort, and wins at once."
        case e.CardStayed(seat, card, cause):
            return f"Seat {seat}'s {'seduced ' if cause == 'seduced' else ''}{card} stays face up."
        case e.CardsDiscarded(seat, cards, reason):
            return f"Seat {seat} discards {listed(cards)} {_DISCARD_CAUSES[reason]}."
        case e.SwordActed(seat):
            return f"Seat {seat}'s sword may have reordered its face-down cards."
    return None


def _fort(value: int) -> str:
    return f"the {'Legion ' if value < 0 else ''}fort worth {value}"
