"""A game for PettingZoo, with an agent in every player's seat."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from pettingzoo import AECEnv

from iudex.core.model.chance import fresh_seed
from iudex.envs.base import RENDER_MODES, BaseEnv
from iudex.envs.settings import EnvSettings, read_seed, seed_after
from iudex.referee import Json, Seed


class PettingZooEnv(BaseEnv, AECEnv[str, dict[str, Any], Any]):  # type: ignore[misc]
    def __init__(self, settings: EnvSettings, render_mode: str | None) -> None:
        super().__init__(settings, render_mode)
        self.metadata = {
            "name": f"iudex_{settings.game.id.replace('-', '_')}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(settings.players)]
        self._seat_of = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        layout = settings.layout
        self.action_spaces = {agent: layout.action_space() for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=layout.observation_space(),
                action_mask=spaces.Box(0, 1, (len(layout.action_names),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._next_seed = fresh_seed()

    def observation_space(self, agent: str) -> spaces.Space[dict[str, Any]]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: Seed = None, options: dict[str, Any] | None = None) -> None:
        deal_seed = self._next_seed if seed is None else read_seed(seed)
        self._episode = self._begin(deal_seed, self._position_in(options))
        self._next_seed = seed_after(deal_seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> dict[str, Any]:
        episode, seat = self._current(), self._seat_of[agent]
        return {"observation": episode.observation(seat), "action_mask": episode.mask(seat)}

    def step(self, action: Any) -> None:
        episode = self._current()
        if not self.agents:
            raise ResetNeeded("The game is over; call reset.")
        if episode.seat is None:
            self._was_dead_step(action)
            return
        episode.pick(action)
        # A result comes at the end, and until then its rewards stay 0.
        if episode.seat is None or self._settings.reward == "points":
            self._cumulative_rewards[self.agent_selection] = 0.0
            self.rewards = dict(zip(self.agents, episode.pay(), strict=True))
            self._accumulate_rewards()
        self._select()

    def render(self) -> str | None:
        """The view of the agent that is asked."""
        return self._render(self._current().seat or 0)

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        seat = self._current().seat
        self.agent_selection = self.agents[seat or 0]
        if seat is None:
            self.terminations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()


def aec_env(
    game: str,
    players: int | None = None,
    options: Json | None = None,
    reward: str = "result",
    render_mode: str | None = None,
) -> PettingZooEnv:
    """An installed game as a PettingZoo environment, by default for two players."""
    return PettingZooEnv(EnvSettings.read(game, players, options, reward), render_mode)
