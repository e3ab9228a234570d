"""Actions and events in English. Each sentence is made from that action or event alone."""

from iudex.core.actions import Action
from iudex.core.english import counted, listed, seats, spaced
from iudex.core.events import Event
from iudex.games.trajan import actions as a
from iudex.games.trajan import events as e
from iudex.games.trajan import names
from iudex.games.trajan.components import SENATE_TRACK, ForumTile, Good


def describe_action(action: Action) -> str:
    match action:
        case a.FillTray(_, colours):
            return f"Put {listed(colours)} into the next empty tray."
        case a.Sow(_, tray, order):
            return f"Sow the {tray} tray" + (f", dropping {listed(order)}." if order else ".")
        case a.Drop(_, colour):
            return f"Drop {colour}."
        case a.PlacePlusTwo(_, tray):
            return f"Put the +2 on the {tray} action."
        case a.DrawCards():
            return "Draw two cards, then discard one."
        case a.Discard(_, good, pile):
            return f"Discard {good} onto the {pile} pile."
        case a.TakeCard(_, pile):
            return f"Take the top card of the {pile if pile == 'deck' else f'{pile} pile'}."
        case a.LayCards(_, goods):
            return f"Lay {listed(goods)} in the display."
        case a.Ship(_, ship, goods, wildcards):
            return f"Load the {ship} ship with {_load(goods, wildcards)}."
        case a.TakeForumTile(_, tile):
            return f"Take the {names.forum_tile(tile)} tile from the forum."
        case a.RecruitLegionnaire():
            return "Recruit a legionnaire."
        case a.MoveLeader(_, province):
            return f"Move the leader to {names.province(province)}."
        case a.DeployLegionnaire():
            return "Deploy a legionnaire to the leader's province."
        case a.AdvanceSenate():
            return "Advance in the senate."
        case a.TakeTrajanTile(_, stack):
            return f"Take the top Trajan tile of the {spaced(stack)} stack."
        case a.RecruitWorker():
            return "Recruit a worker."
        case a.Build(_, row, column):
            return f"Build at {names.site(row, column)}."
        case a.UseExtra(_, tile):
            return f"Spend the {names.forum_tile(tile)} tile to repeat the action."
        case a.TakeBonusTile(_, bonus):
            return f"Take the {names.bonus_tile(bonus)} bonus tile."
        case a.Skip():
            return "Skip."
    raise TypeError(f"No wording for {action!r}")


def describe_event(event: Event) -> str:
    text = (
        _in_the_circle(event) or _at_the_seaport(event) or _on_the_board(event) or _in_time(event)
    )
    if text is None:
        raise TypeError(f"No wording for {event!r}")
    return text


def _in_the_circle(event: Event) -> str | None:
    match event:
        case e.MarkerDropped(seat, tray, colour):
            return f"Seat {seat} drops {colour} into the {tray} tray."
        case e.MarkersLifted(seat, tray, colours, target):
            return f"Seat {seat} lifts {listed(colours)} from the {tray} tray, aiming at {target}."
        case e.TrayFilled(seat, tray, colours):
            return f"Seat {seat} puts {listed(colours)} into the {tray} tray."
        case e.TrajanTileCompleted(seat, tray, tile, kept):
            verb = "completes and keeps" if kept else "completes"
            return f"Seat {seat} {verb} {names.trajan_tile(tile)} at the {tray} tray."
        case e.TrajanTileTaken(seat, _, tile, tray):
            return f"Seat {seat} lays {names.trajan_tile(tile)} beside the {tray} tray."
        case e.StackTopRevealed(stack, tile):
            return f"The {spaced(stack)} stack shows {names.trajan_tile(tile)}."
        case e.ArchMoved(seat, slot):
            return f"Seat {seat}'s arch moves to the {f'{slot} tray' if slot else 'centre'}."
        case e.PlusTwoPlaced(seat, tray):
            return f"Seat {seat}'s {tray} action has a +2 from now on."
        case e.FreeActionGranted(seat, tray):
            return f"Seat {seat} gets a free {tray} action."
        case e.ExtraActionGranted(seat, spent, tray, times):
            repeats = counted(times, f"more {tray} action")
            return f"Seat {seat} spends {names.forum_tile(spent)} for {repeats}."
    return None


def _at_the_seaport(event: Event) -> str | None:
    match event:
        case e.CardsDrawn(seat, count, drawn):
            return f"Seat {seat} draws {listed(drawn) if drawn else counted(count, 'card')}."
        case e.CardTaken(seat, pile, good):
            return f"Seat {seat} takes {good} from the {pile} pile."
        case e.CardTurned(pile, good):
            return f"The deck's top card, {good}, opens the {pile} pile."
        case e.CardDiscarded(seat, pile, good):
            return f"Seat {seat} discards {good} onto the {pile} pile."
        case e.CardsDisplayed(seat, goods):
            return f"Seat {seat} displays {listed(goods)}."
        case e.ShipLoaded(seat, ship, side, goods, wildcards):
            return f"Seat {seat} ships {_load(goods, wildcards)} on the {ship} ship's {side}."
    return None


def _on_the_board(event: Event) -> str | None:
    match event:
        case e.ForumTileTaken(seat, tile, source):
            place = names.province(source) if source else "the forum"
            return f"Seat {seat} takes the {names.forum_tile(tile)} tile from {place}."
        case e.TokensRecruited(seat, token, count):
            return f"Seat {seat} recruits {counted(count, token)}."
        case e.LeaderMoved(seat, origin, province):
            way = f"from {names.province(origin)} to {names.province(province)}"
            return f"Seat {seat}'s leader goes {way}."
        case e.LegionnaireDeployed(seat, province, rivals):
            company = f", beside {counted(rivals, 'rival')}" if rivals else ""
            return f"Seat {seat} deploys a legionnaire to {names.province(province)}{company}."
        case e.DiscAdvanced(seat, space):
            return f"Seat {seat}'s disc advances to the senate's space {SENATE_TRACK[space]}."
        case e.WorkerPlaced(seat, row, column, built):
            taken = f" and takes {names.construction_tile(built)}" if built else ""
            return f"Seat {seat} sends a worker to {names.site(row, column)}{taken}."
        case e.SitesLaid():
            return "The construction tiles are laid out."
        case e.ForumFilled(tiles):
            return f"The forum gets {_forum_tiles(tiles)}."
        case e.ProvinceSupplied(province, tile):
            return f"{names.province(province)} gets the {names.forum_tile(tile)} tile."
    return None


def _in_time(event: Event) -> str | None:
    match event:
        case e.TurnStarted(seat):
            return f"It is seat {seat}'s turn."
        case e.TimeAdvanced(steps, time):
            return f"The time marker moves {counted(steps, 'step')}, to {time}."
        case e.RoundEnded(quarter, number):
            return f"Round {number} of quarter {quarter} ends."
        case e.DemandRevealed(demand):
            return f"The people demand {demand}."
        case e.DemandsSettled(seat, by_kept, spent, unmet):
            deeds = [f"meets {listed(by_kept)} with kept tiles"] if by_kept else []
            deeds += [f"spends {_forum_tiles(spent)}"] if spent else []
            deeds += [f"leaves {listed(unmet, empty='no demand')} unmet"]
            return f"Seat {seat} {'; '.join(deeds)}."
        case e.ElectionHeld(tallies):
            votes = listed(f"seat {t.seat} has {counted(t.votes, 'vote')}" for t in tallies)
            return f"Seat {tallies[0].seat} is elected consul: {votes}."
        case e.BonusTileTaken(seat, tile, side):
            return f"Seat {seat} gets the {names.bonus_tile(tile)} bonus tile, {side} side up."
        case e.VotesSpent(seat, tiles):
            return f"Seat {seat} spends {_forum_tiles(tiles)}."
        case e.DiscsReturned(order):
            return f"The discs return to the start, from the top: {seats(order)}."
        case e.QuarterStarted(quarter, cleared):
            leaving = f", and the forum loses {counted(len(cleared), 'tile')}" if cleared else ""
            return f"Quarter {quarter} begins{leaving}."
        case e.BonusTilesOffered(offered):
            return f"The senate offers the bonus tiles {listed(map(names.bonus_tile, offered))}."
    return None


def _load(goods: tuple[Good, ...], wildcards: int) -> str:
    return listed([*goods, counted(wildcards, "wildcard")] if wildcards else goods)


def _forum_tiles(tiles: tuple[ForumTile, ...]) -> str:
    return listed(map(names.forum_tile, tiles))
