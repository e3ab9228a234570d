"""What the environments for PettingZoo and Gymnasium have in common."""

from typing import Any

from gymnasium.error import ResetNeeded

from iudex.envs.episode import Episode
from iudex.envs.settings import EnvSettings
from iudex.parsing import forms
from iudex.parsing.diagnostics import checked
from iudex.referee import State

RENDER_MODES = ("ansi", "human")


class BaseEnv:
    def __init__(self, settings: EnvSettings, render_mode: str | None) -> None:
        if render_mode is not None:
            checked("/render_mode", forms.word, render_mode, RENDER_MODES, typed=False)
        self.render_mode = render_mode
        self.feature_names = settings.layout.feature_names
        self.action_names = settings.layout.action_names
        self._settings = settings
        self._episode: Episode | None = None

    @property
    def position(self) -> State:
        """The library's state, with the secrets of all seats."""
        return self._current().position

    def record(self) -> dict[str, Any]:
        """The game so far, as `replay` takes it."""
        return self._current().record()

    def _current(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("Call reset first.")
        return self._episode

    def _position_in(self, options: dict[str, Any] | None) -> State | None:
        # PettingZoo's own test sends an option that nobody knows, so others cannot be refused.
        position = (options or {}).get("position")
        return None if position is None else self._settings.read_position(position)

    def _begin(self, seed: str, position: State | None) -> Episode:
        if position is None:
            return Episode.dealt(self._settings, seed)
        return Episode(self._settings, position)

    def _render(self, seat: int) -> str | None:
        if self.render_mode is None:
            return None
        game = self._settings.game
        text = game.describe(game.view(self.position, seat))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None
