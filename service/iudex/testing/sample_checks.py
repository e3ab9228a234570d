"""What holds of the samples of a game that has them. Bots and hints rely on it."""

from iudex.core.errors import ImpossibleState
from iudex.core.model.events import Acted
from iudex.testing.differences import first_difference
from iudex.testing.failure import Mistake
from iudex.testing.leaks import check_told_alike
from iudex.testing.playthrough import Moment, Playthrough, Viewer, name_of


def check_samples(played: Playthrough, moment: Moment) -> None:
    """For the seat that acts next, and for one other viewer in turn."""
    if played.rules.sample is None:
        return
    viewers = [played.viewers[moment.number % len(played.viewers)]]
    viewers += [moment.action.seat] if moment.action else []
    for viewer in dict.fromkeys(viewers):
        twin = _sample(played, moment, viewer)
        check_told_alike(played, moment, twin, viewer)
        _check_outcome(played, moment, twin, viewer)


def _sample(played: Playthrough, moment: Moment, viewer: Viewer) -> Moment:
    view, seed = moment.views[viewer], str(moment.number)
    subject = f"A sample of the view of {name_of(viewer)}, with the seed {seed},"
    try:
        twin = Moment(played.game, moment.number, played.game.sample(view, seed), [])
    except ImpossibleState as error:
        detail = f"{subject} is no possible state. {error}"
        raise Mistake("broken sampler", detail, error.errors[0].pointer) from None
    if found := first_difference(view.table, twin.views[viewer].table, "/table"):
        raise Mistake("broken sampler", f"{subject} has another table: {found}.", found.pointer)
    if found := first_difference(twin.state, played.game.sample(view, seed)):
        raise Mistake("not reproducible", f"{subject} has {found}.", found.pointer)
    return twin


def _check_outcome(played: Playthrough, moment: Moment, twin: Moment, viewer: Viewer) -> None:
    """A match lets a player take back an action that revealed nothing, so that must be true."""
    if moment.action not in twin.legal_actions:
        return
    real = played.moments[moment.number + 1]
    acted = real.events[0]
    assert isinstance(acted, Acted)
    assert moment.action
    if acted.revealed:
        return
    other = twin.after(moment.action).views[viewer]
    if found := first_difference(real.views[viewer], other):
        detail = (
            f"The last action counts as revealing nothing, so it can be taken back. But after it "
            f"{name_of(viewer)} can tell the state before it from the twin below: {found}."
        )
        raise Mistake("leak", detail, found.pointer, moment.action, twin.state)
