"""Every installed game for OpenSpiel. Importing this registers each as `iudex_GAME`."""

from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np

from iudex.core.model.chance import fresh_seed
from iudex.core.viewing import views
from iudex.envs.episode import LOSS, Episode
from iudex.envs.extra import needing_the_extra
from iudex.envs.settings import EnvSettings, read_seed, seed_after, usual_players
from iudex.referee import State, game_ids, get_game, to_json

with needing_the_extra():
    import pyspiel

# OpenSpiel wants a bound, and a game declares none.
MAX_GAME_LENGTH = 100_000
# The one outcome of the chance node at the start. It stands for whatever is dealt.
DEAL = 0
# As the parameter `seed`, it gives other deals in every run.
NO_SEED = -1


class OpenSpielGame(pyspiel.Game):  # type: ignore[misc]
    game_id: ClassVar[str]

    def __init__(self, params: dict[str, Any]) -> None:
        settings = EnvSettings.read(self.game_id, params["players"], None, "result")
        info = pyspiel.GameInfo(
            num_distinct_actions=len(settings.layout.action_names),
            max_chance_outcomes=1,
            num_players=settings.players,
            min_utility=LOSS,
            max_utility=1.0,
            max_game_length=MAX_GAME_LENGTH,
        )
        super().__init__(_game_type(self.game_id), info, params)
        self.settings = settings
        self.feature_names = settings.layout.feature_names
        self.action_names = settings.layout.action_names
        self._seed = fresh_seed() if params["seed"] == NO_SEED else read_seed(params["seed"])

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own way cannot save the generator of a game that is written in Python.
        return _restored_game, (str(self), self._seed)

    def new_initial_state(self) -> "OpenSpielState":
        return OpenSpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return 1

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        return Observer(self, iig_obs_type)

    def deal(self) -> Episode:
        seed, self._seed = self._seed, seed_after(self._seed)
        return Episode.dealt(self.settings, seed)


class OpenSpielState(pyspiel.State):  # type: ignore[misc]
    """All chance is settled by the deal, so the first node is the only chance node."""

    def __init__(self, game: OpenSpielGame, episode: Episode | None = None) -> None:
        super().__init__(game)
        self.episode = episode

    def __str__(self) -> str:
        if self.episode is None:
            return "not dealt"
        seat = self.episode.seat
        return to_json([self.episode.position, () if seat is None else self.episode.picked(seat)])

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored_state, (self.get_game(), self.serialize())

    @property
    def position(self) -> State:
        """The library's state, with the secrets of all seats. None before the deal."""
        return self.episode and self.episode.position

    def current_player(self) -> Any:
        if self.episode is None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.episode.seat is None else self.episode.seat

    def is_terminal(self) -> bool:
        return self.episode is not None and self.episode.seat is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(DEAL, 1.0)]

    def returns(self) -> list[float]:
        return self.episode.earned() if self.episode else [0.0] * int(self.num_players())

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> "OpenSpielState":
        """It has no `history`, which would tell the rivals' secret actions."""
        episode = self.episode and self.episode.resampled(player_id, str(probability_sampler()))
        return OpenSpielState(self.get_game(), episode)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.episode.allowed(player)) if self.episode else []

    def _apply_action(self, action: int) -> None:
        if self.episode is None:
            self.episode = self.get_game().deal()
        else:
            self.episode.pick(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return "deal" if player == pyspiel.PlayerId.CHANCE else self.get_game().action_names[action]


class Observer:
    """What one player knows: its table and its picks, and with perfect recall its events too."""

    def __init__(self, game: OpenSpielGame, kind: Any) -> None:
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if kind is not None and not (kind.public_info and kind.private_info == own):
            raise ValueError("An observer of Iudex shows what is public and one player's secrets.")
        self._recalls = kind is not None and kind.perfect_recall
        self._rules = game.settings.game.rules
        # Events have no fixed size, so an information state is only a string.
        self.tensor = None if self._recalls else np.zeros(len(game.feature_names), np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: OpenSpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.episode.observation(player) if state.episode else 0

    def string_from(self, state: OpenSpielState, player: int) -> str:
        known: dict[str, object] = {"seat": player}
        if episode := state.episode:
            known["table"] = self._rules.table(episode.position, player)
            known["to_act"] = self._rules.to_act(episode.position)
            known["picked"] = episode.picked(player)
            if self._recalls:
                known["events"] = views.events_seen_by(self._rules, episode.events, player)
        return to_json(known)


def _restored_game(name: str, seed: str) -> Any:
    game = pyspiel.load_game(name)
    game._seed = seed
    return game


def _restored_state(game: OpenSpielGame, serialized: str) -> Any:
    return game.deserialize_state(serialized)


def _game_type(game_id: str) -> Any:
    game = get_game(game_id)
    return pyspiel.GameType(
        short_name=f"iudex_{game_id.replace('-', '_')}",
        long_name=game.rules.name,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
        # ISMCTSBot asks for this, and it is safe to say of a game that hides nothing.
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.GENERAL_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=game.rules.player_counts[-1],
        min_num_players=game.rules.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": usual_players(game), "seed": NO_SEED},
    )


for _game in game_ids():
    # OpenSpiel lets go of this after Python has ended, which a class survives and a function not.
    _maker = type(OpenSpielGame.__name__, (OpenSpielGame,), {"game_id": _game})
    pyspiel.register_game(_game_type(_game), _maker)
