"""Reading what an environment is given: its settings, a position and a seed."""

from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Integral
from typing import Self

from iudex.core.errors import InvalidRequest, pointing_into
from iudex.core.model.chance import Stream
from iudex.core.model.shapes import Record
from iudex.envs.layout import Layout, layout_of
from iudex.parsing import forms, setups
from iudex.parsing.diagnostics import checked
from iudex.referee import Game, Json, State, get_game

REWARDS = ("result", "points")


@dataclass(frozen=True)
class EnvSettings:
    """What all episodes of an environment share."""

    game: Game
    players: int
    # With the neutral ones.
    seats: int
    options: Record | None
    reward: str

    @classmethod
    def read(cls, game_id: str, players: int | None, options: Json | None, reward: str) -> Self:
        game = get_game(game_id)
        setup, state, _ = game.start(
            usual_players(game) if players is None else players, 0, options
        )
        given = None if options is None else setups.read_options(game.rules, options)
        reward = checked("/reward", forms.word, reward, REWARDS, typed=False)
        return cls(game, setup.players, len(game.scores(state)), given, reward)

    @property
    def layout(self) -> Layout:
        return layout_of(self.game.rules, self.seats)

    def read_position(self, position: State | Json | str | bytes) -> State:
        """A state to start from, as an object or as JSON."""
        with pointing_into("/position"):
            if isinstance(position, Mapping | str | bytes):
                position = self.game.load(position)
            if self.game.status(position).finished:
                raise InvalidRequest.at("", "This game is over, so no episode can start from it.")
            players, seats = self.game.rules.players(position), len(self.game.scores(position))
            if (players, seats) != (self.players, self.seats):
                raise InvalidRequest.at(
                    "",
                    f"The environment is for {self.players} players in {self.seats} seats, "
                    f"but this state has {players} in {seats}.",
                )
        return self.game.rules.copy(position)


def usual_players(game: Game) -> int:
    counts = game.rules.player_counts
    return 2 if 2 in counts else counts[0]


def read_seed(seed: object) -> str:
    """As the library reads one, but of any size: NumPy's generators draw seeds of 64 bits."""
    if isinstance(seed, Integral) and int(seed) > forms.MAX_WHOLE:
        return str(seed)
    return checked("/seed", forms.seed, seed)


def seed_after(seed: str) -> str:
    """The seed of the next deal, so that one seed fixes a whole run of them."""
    return f"{Stream(seed, 'next deal').below(2**128):032x}"
