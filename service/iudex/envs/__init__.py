"""Every installed game as an environment for PettingZoo, Gymnasium and OpenSpiel.

Importing this registers `iudex/GAME-v0` with Gymnasium. For OpenSpiel, import `open_spiel` from it.
"""

from iudex.envs.extra import needing_the_extra
from iudex.referee import game_ids

with needing_the_extra():
    import gymnasium

    from iudex.envs.pettingzoo_env import aec_env
    from iudex.envs.policies import policy_bot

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
