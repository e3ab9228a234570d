"""What holds at each moment of any game, whatever it hides."""

from collections import Counter

from msgspec.structs import replace

from iudex.core.errors import IllegalAction, ImpossibleState, InvalidRequest
from iudex.core.model.actions import Action
from iudex.core.model.events import Acted, Scored
from iudex.referee import to_json
from iudex.testing.differences import first_difference, quoted
from iudex.testing.failure import Mistake, mistake_of
from iudex.testing.playthrough import Moment, Playthrough, apply_listed

# How many actions are tried at one moment, of those that are listed and of each other kind.
TRIALS = 3


def check_json(played: Playthrough, moment: Moment) -> None:
    """A client that posts a state back must get the same state, and no complaint."""
    try:
        loaded = played.game.load(moment.text)
    except ImpossibleState as error:
        detail = f"Legal play has led to a state that the game calls impossible. {error}"
        raise Mistake("broken invariant", detail, error.errors[0].pointer) from None
    except InvalidRequest as error:
        detail = f"The state's own JSON does not fit its types. {error.errors[0].detail}"
        raise Mistake("not JSON", detail, error.errors[0].pointer) from None
    for name in loaded.__struct_fields__:
        written, read = getattr(moment.state, name), getattr(loaded, name)
        if written != read:
            detail = f"The state has {written!r:.200}, which comes back from JSON as {read!r:.200}."
            raise Mistake("not JSON", detail, f"/{name}")


def check_listing(played: Playthrough, moment: Moment) -> None:
    """What is listed is accepted, and nothing else."""
    stream, legal = played.stream(f"listing/{moment.number}"), moment.legal_actions
    for action, count in Counter(legal).most_common(1):
        if count > 1:
            detail = f"{quoted(action)} is listed {count} times, so bots would favour it."
            raise Mistake("action listed twice", detail, "/legal_actions")
    asked = [each.seat for each in played.rules.to_act(moment.state)]
    for action in stream.shuffled(legal)[:TRIALS]:
        apply_listed(moment, action)
    kinds = [type(stream.choice(legal)) for _ in range(TRIALS) if legal]
    for kind in [*kinds, *stream.shuffled(played.listed_by_class)[:1]]:
        seat = stream.choice([*asked, *asked, *range(played.players)])
        action = replace(stream.choice(played.listed_by_class[kind]), seat=seat)
        if action not in legal and refusal_of(moment, action) is None:
            detail = "The last action is accepted, but is not among the legal ones."
            raise Mistake("unlisted action accepted", detail, "/legal_actions", action)


def check_scores(played: Playthrough, moment: Moment) -> None:
    """Ranks come just at the end, and the `scored` events tell each change of points."""
    game = played.game
    scores, projected = game.scores(moment.state), game.projected_scores(moment.state)
    ranks = [score.rank for score in scores]
    if moment.finished and (1 not in ranks or projected != scores):
        detail = "At the end some seat must have rank 1, and the projected scores must be final."
        raise Mistake("wrong scores", detail, "/scores")
    if not moment.finished and any(score.rank for score in scores + projected):
        raise Mistake("wrong scores", "A seat has a rank before the end.", "/scores")
    totals: Counter[tuple[int, str]] = Counter()
    for score in game.scores(played.moments[moment.number - 1].state) if moment.number else ():
        totals.update({(score.seat, name): points for name, points in score.breakdown.items()})
    for event in moment.events:
        if isinstance(event, Scored):
            totals[event.seat, event.category] += event.points
    for score in scores:
        told = {name: totals[score.seat, name] for name in played.rules.categories}
        if score.breakdown != told or score.points != sum(told.values()):
            detail = f"The events add up to {quoted(told)}, but the score is {quoted(score)}."
            raise Mistake("wrong scores", detail, f"/scores/{score.seat}")


def check_hints(played: Playthrough, moment: Moment) -> None:
    """What a preview promises comes true, and a refusal that is hinted at is the real one."""
    if not (action := moment.action):
        return
    hints, view = played.game.hints(moment.state, action.seat), moment.views[action.seat]
    previewed = [preview.action for preview in hints.previews]
    if difference := first_difference(previewed, view.legal_actions, "/hints/previews"):
        detail = f"The previews are not those of the legal actions: {difference}."
        raise Mistake("wrong hints", detail, difference.pointer)
    preview = hints.previews[previewed.index(action)]
    acted, *events = played.moments[moment.number + 1].events
    assert isinstance(acted, Acted)
    own = [e.points for e in events if isinstance(e, Scored) and e.seat == action.seat]
    # What is scored after a piece comes to light is not promised.
    counts = range(len(own) + 1) if preview.reveals else [len(own)]
    if preview.reveals != acted.revealed or preview.points not in [sum(own[:n]) for n in counts]:
        detail = f"The last action's preview, {quoted(preview)}, does not come true."
        raise Mistake("wrong hints", detail, "/hints/previews", action)
    for hinted in played.stream(f"hints/{moment.number}").shuffled(hints.refusals)[:TRIALS]:
        told = {"rule": hinted.rule, "detail": hinted.detail, "params": hinted.params}
        if hinted.action and (real := refusal_of(moment, hinted.action)) != told:
            detail = f"The hints refuse the last action by {quoted(told)}, not by {quoted(real)}."
            raise Mistake("wrong hints", detail, "/hints/refusals", hinted.action)


def check_words(played: Playthrough, moment: Moment) -> None:
    """All that a viewer is told can be put into words, and none of it is the seed."""
    view = moment.views[played.viewers[moment.number % len(played.viewers)]]
    text = played.game.describe(view) + "".join(map(played.game.describe, view.events))
    if played.seed in text + to_json(view):
        raise Mistake("leak", "A view holds the seed, from which the whole deal follows.")


def refusal_of(moment: Moment, action: Action) -> dict[str, object] | None:
    try:
        moment.after(action)
    except IllegalAction as refusal:
        return {"rule": refusal.rule, "detail": refusal.detail, "params": refusal.params}
    except Exception as error:
        raise mistake_of(error, action) from None
    return None
