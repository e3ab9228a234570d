"""A game for Gymnasium: one learner, with bots in the other seats."""

from operator import index
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from iudex.bots import levels
from iudex.bots.custom import Bot, CustomBot
from iudex.core.errors import InvalidRequest
from iudex.core.viewing import views
from iudex.envs.base import RENDER_MODES, BaseEnv
from iudex.envs.episode import LOSS, Episode
from iudex.envs.layout import Observation, OutsideMask
from iudex.envs.settings import EnvSettings, read_seed
from iudex.parsing.diagnostics import checked
from iudex.referee import Json

# The rivals may end a game before the learner is asked. So many are tried.
MAX_TRIES = 100

Info = dict[str, Any]


class GymnasiumEnv(BaseEnv, gymnasium.Env[Observation, Any]):
    """`rivals` is the name of a level, or a function from a view to one of its legal actions."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        players: int | None = None,
        options: Json | None = None,
        reward: str = "result",
        rivals: str | Bot = "random",
        render_mode: str | None = None,
    ) -> None:
        settings = EnvSettings.read(game, players, options, reward)
        super().__init__(settings, render_mode)
        self.observation_space = settings.layout.observation_space()
        self.action_space = settings.layout.action_space()
        self._rivals = (
            CustomBot("rivals", rivals)
            if callable(rivals)
            else checked("/rivals", levels.read_level, settings.game.rules, rivals)
        )
        self._seat = 0
        self._seed = ""
        self._over = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        position = self._position_in(options)
        deal_seed = None if seed is None else read_seed(seed)
        super().reset(seed=None if seed is None else index(seed))
        for _ in range(MAX_TRIES):
            self._seat = int(self.np_random.integers(self._settings.players))
            self._seed, deal_seed = deal_seed or self.np_random.bytes(16).hex(), None
            self._episode = self._begin(self._seed, position)
            self._let_rivals_play(self._episode)
            if not self._over:
                return self._observe(), {"seat": self._seat}
        raise InvalidRequest.at("", f"{MAX_TRIES} games ended before the learner was asked.")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        episode = self._current()
        if self._over:
            raise ResetNeeded("The episode is over; call reset.")
        info: Info = {"seat": self._seat}
        try:
            episode.pick(action)
        except OutsideMask as error:
            # Gymnasium's own checker sends such numbers, so they must not raise.
            self._over = True
            info |= {"is_success": False, "illegal_action": str(error)}
            return self._observe(), LOSS, True, False, info
        self._let_rivals_play(episode)
        if self._over:
            winners = self._settings.game.status(episode.position).winners
            # Stable Baselines counts wins under this name.
            info["is_success"] = winners == [self._seat]
        return self._observe(), episode.pay()[self._seat], self._over, False, info

    def action_masks(self) -> NDArray[np.int8]:
        episode = self._current()
        return self._settings.layout.mask(() if self._over else episode.allowed(self._seat))

    def render(self) -> Any:
        """The learner's view."""
        return self._render(self._seat)

    def _let_rivals_play(self, episode: Episode) -> None:
        rules = self._settings.game.rules
        # If a rival's bot fails, the learner must not go on in its seat.
        self._over = True
        while episode.seat not in (self._seat, None):
            view = views.view(rules, episode.position, episode.seat)
            episode.play(levels.choose(rules, view, self._rivals, self._seed)[0])
        self._over = episode.seat is None

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self._current().observation(self._seat)
