"""Every installed game as an environment for PettingZoo, Gymnasium and OpenSpiel.

Importing this registers `iudex/GAME-v0` with Gymnasium. For OpenSpiel, import `open_spiel` from it.
"""

try:
    import gymnasium

    from iudex.envs.pettingzoo_env import aec_env
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"iudex.envs needs {error.name}, which comes with the extra train on Python 3.11 to 3.14: "
        'pip install "iudex[train]"',
        name=error.name,
    ) from error

from iudex.envs.policies import policy_bot
from iudex.referee import game_ids

__all__ = ["aec_env", "policy_bot"]

for _game in game_ids():
    # These two wrappers would hide `action_masks`, and the environment checks its own calls.
    gymnasium.register(
        f"iudex/{_game}-v0",
        "iudex.envs.gymnasium_env:GymnasiumEnv",
        order_enforce=False,
        disable_env_checker=True,
        kwargs={"game": _game},
    )
