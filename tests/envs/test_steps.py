"""Every legal action can be picked in steps, and no other."""

from collections import Counter
from copy import deepcopy
from typing import Annotated, Literal

import numpy as np
import pytest
from msgspec import UNSET, UnsetType

import iudex
from iudex.core.model.actions import Action
from iudex.core.model.shapes import LOOSE, Points, Record, SeatNumber
from iudex.envs.steps import Picker, StepNumbers
from tests.support.envs import for_each_table, gym_env, offered, random_steps, started, take


def outcomes(episode):
    """The state at the end of each way through the masks."""
    for number in episode.allowed(episode.seat):
        branch = deepcopy(episode)
        branch.pick(number)
        if branch.position is episode.position:
            yield from outcomes(branch)
        else:
            yield iudex.to_json(branch.position)


def check_the_tree(env, referee, state):
    env.reset(options={"position": state})
    legal = referee.legal_actions(state, referee.status(state).to_act[0].seat)
    expected = Counter(iudex.to_json(referee.apply(state, action)[0]) for action in legal)
    assert Counter(outcomes(env._episode)) == expected
    return len(legal)


@for_each_table()
def test_the_masks_lead_to_each_legal_action_once(game, players):
    env, referee = started(game, players), iudex.get_game(game)
    for state in [env.position for _ in random_steps(env)]:
        check_the_tree(env, referee, state)


def test_so_they_do_with_a_full_hand_at_the_seaport():
    trajan, hand = iudex.get_game("trajan"), ["wine", "oil", "fish", "gems", "furs", "wheat"] * 2
    seat = {"hand": hand, "forum_tiles": ["wild_commodity"] * 2}
    state = trajan.compose(2, {"turn": 0, "seats": [seat]}, seed=1)
    state.ask("seaport")
    assert check_the_tree(started("trajan"), trajan, state) > 200


def test_an_action_is_played_as_soon_as_the_picks_leave_no_other():
    env = started("trajan")
    start = env.position
    take(env, "fill_tray colours[]=pink")
    assert env.position is start
    assert offered(env) == ["fill_tray colours[]=blue", "fill_tray colours[]=pink"]
    take(env, "fill_tray colours[]=blue")
    assert env.record()["actions"] == [
        {"type": "fill_tray", "seat": 0, "colours": ["pink", "blue"]}
    ]


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        (212, r"212 \(take_bonus_tile .*\) is outside the mask, which allows 0 \(fill_tray"),
        (-213, "-213 is outside the mask"),
        (np.int64(5000), "5000 is outside the mask"),
        (0.0, "a whole number, not 0.0"),
        (None, "a whole number, not None"),
    ],
)
def test_a_number_outside_the_mask_raises_in_pettingzoo_and_changes_nothing(number, cause):
    env = started("trajan")
    before = env.position, offered(env)
    with pytest.raises(ValueError, match=cause) as raised:
        env.step(number)
    assert isinstance(raised.value, iudex.IudexError)
    assert (env.position, offered(env)) == before


def test_a_number_outside_the_mask_loses_in_gymnasium():
    env = gym_env("trajan")
    env.reset(seed=0)
    _, reward, terminated, truncated, info = env.step(env.action_names.index("skip"))
    assert (reward, terminated, truncated, info["is_success"]) == (-1, True, False, False)
    assert "(skip) is outside the mask" in info["illegal_action"]
    assert not env.action_masks().any()


class Gift(Record, frozen=True):
    to: SeatNumber | None
    cards: Annotated[tuple[Literal["ace", "king"], ...], LOOSE]


class Offer(Action, frozen=True, tag="offer"):
    to: SeatNumber
    chips: Points
    word: Annotated[str, LOOSE]
    gifts: Annotated[tuple[Gift, ...], LOOSE]
    note: bool | UnsetType = UNSET


def leaves(picker):
    for step in picker.allowed:
        result = picker.after(step)
        yield from leaves(result) if isinstance(result, Picker) else [result]


def test_fields_that_our_games_do_not_use_are_picked_too():
    numbers = StepNumbers({"offer": Offer}, seats=3)
    ace = Gift(None, ("ace",))
    offers = [
        Offer(2, 0, chips, word, gifts, note)
        for chips in (-1, 1, 11)
        for word in ("", "a", "ä")
        for gifts in ((), (ace,), (ace, ace), (Gift(1, ()),), (Gift(None, ("ace", "ace")),))
        for note in (UNSET, False)
    ]
    picker = Picker({numbers.of(offer): offer for offer in offers})
    assert Counter(leaves(picker)) == Counter(offers)
    assert [numbers.names[step] for step in numbers.of(offers[0])] == [
        "offer to=me+1",
        *("offer chips digit -", "offer chips digit 1", "offer chips ends"),
        *("offer word ends", "offer gifts ends", "offer note left out"),
    ]
