"""Trains an agent against `random`, and saves it as GAME.zip, with its win rate as GAME.png.

It needs the extra `train`, sb3-contrib and matplotlib. docs/training.md shows how to seat it.
"""

from contextlib import suppress

import click
import gymnasium
import torch
from matplotlib.figure import Figure
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize
from tqdm import tqdm

import iudex

ENVS, ROLLOUT, GAMMA = 32, 64, 0.97
PPO = {"batch_size": 256, "n_epochs": 3, "learning_rate": 1e-3, "gae_lambda": 0.8}
NETWORK = {"net_arch": [64, 64], "activation_fn": torch.nn.ReLU}


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("game", type=click.Choice(iudex.game_ids()), default="trajan")
@click.option("--steps", type=click.IntRange(1), default=200 * ENVS * ROLLOUT)
@click.option(
    "--minutes", default=14.0, help="Stop early and save after this long, as Ctrl-C does."
)
def main(game: str, steps: int, minutes: float) -> None:
    # The network is small, so more threads would mostly wait for each other.
    torch.set_num_threads(1)
    # The optimizer's averages for rare features get so tiny that they slow the processor.
    torch.set_flush_denormal(True)
    # Points come all through a game, so they teach far sooner than its result does.
    name = f"iudex.envs:iudex/{game}-v0"
    envs = make_vec_env(lambda: gymnasium.make(name, rivals="random", reward="points"), ENVS)
    envs = VecNormalize(envs, norm_obs=False, gamma=GAMMA)
    model = MaskablePPO(
        "MlpPolicy", envs, n_steps=ROLLOUT, gamma=GAMMA, policy_kwargs=NETWORK, seed=0, **PPO
    )
    bar, win_rates = tqdm(total=steps, unit="step", unit_scale=True), {}

    def goes_on(*_: object) -> bool:
        bar.update(ENVS)
        if wins := model.ep_success_buffer:  # The last 100 games.
            win_rates[model.num_timesteps] = rate = 100 * sum(wins) / len(wins)
            bar.set_postfix_str(f"wins {rate:.0f}%", refresh=False)
        return bar.format_dict["elapsed"] < 60 * minutes

    with bar, suppress(KeyboardInterrupt):
        model.learn(steps, goes_on)
    model.save(f"{game}.zip")
    figure = Figure(layout="constrained")
    axes = figure.add_subplot(title=f"{game} against random", xlabel="steps", ylabel="% won")
    axes.plot(list(win_rates), list(win_rates.values()))
    axes.set_ylim(0, 102)
    figure.savefig(f"{game}.png")
    click.echo(f"Saved {game}.zip and {game}.png.")


if __name__ == "__main__":
    main()
