"""What is learned from scratch on the seas: `python -m tools.from_scratch FOLDER STEPS...`.

For each budget, `crab train` learns the known seas with three seeds, and the home sea with one, and
so does stock MaskablePPO the known seas. Each then plays the test worlds of every set of seas. The
folder keeps what is finished, so a run can carry on.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
import torch
from sb3_contrib import MaskablePPO

from crab_agents.protocol import Context
from crab_env.kit.storage.outputs import write_output
from crab_env.observation import Mask, Observation
from crab_env.sim.seas import SEAS
from crab_training import run_folder
from crab_training.benchmark import Benchmark
from crab_training.learning.runs import open_run
from crab_training.learning.settings import TrainingSettings
from crab_training.sb3 import CrabVecEnv
from crab_training.worlds import TEST, TRAINING

WORLDS = TEST[:200]


def crab_train(track: str, out: Path, steps: int, seed: int) -> Path:
    given = {"track": track, "steps": steps, "seed": seed, "device": "cpu"}
    given |= {"validation_worlds": 32, "checkpoint_seconds": 200}
    with open_run(out, given, resume=run_folder.holds_run(out)) as trainer:
        trainer.learn(lambda _: None)
    return out


def stock(out: Path, steps: int, seed: int) -> Stock:
    """SB3's own policy, even odds and the env's own reward, with `crab train`'s PPO settings."""
    path = out.with_suffix(".zip")
    if not path.exists():
        settings = TrainingSettings(steps=steps)
        keywords = settings.ppo_keywords(float)
        keywords["learning_rate"] = lambda left: settings.learning_rate * max(left, 0)
        envs = CrabVecEnv(settings.envs, workers=1, track="seas")
        model = MaskablePPO("MlpPolicy", envs, seed=seed, **keywords)
        envs.seed(TRAINING.start + seed * settings.envs)
        model.learn(steps).save(path)
        envs.close()
    return Stock(path)


class Stock:
    """A stock model's policy on NumPy, which plays a game in a fifth of the time."""

    def __init__(self, path: Path) -> None:
        policy = MaskablePPO.load(path).policy
        self._layers = [
            (dense.weight.numpy(force=True), dense.bias.numpy(force=True))
            for dense in (*policy.mlp_extractor.policy_net, policy.action_net)
            if isinstance(dense, torch.nn.Linear)
        ]

    def reset(self, context: Context) -> None:
        self._dice = np.random.default_rng(context.seed)

    def act(self, observation: Observation, mask: Mask) -> int:
        *hidden, (last, bias) = self._layers
        for matrix, shift in hidden:
            observation = np.tanh(matrix @ observation + shift)
        scores = last @ observation + bias + self._dice.gumbel(size=len(mask))
        return int(np.where(mask, scores, -np.inf).argmax())


LEARNERS: dict[str, Callable[[Path, int, int], object]] = {
    "known-seas": partial(crab_train, "seas"),
    "home-sea": partial(crab_train, "sprint"),
    "stock": stock,
}
RUNS = [*(("known-seas", seed) for seed in range(3)), ("home-sea", 0), ("stock", 0)]


def scores(learner: str, steps: int, seed: int, folder: Path) -> dict[str, list[float]]:
    """The mean minutes and the share won, for each set of seas."""
    out = folder / f"{learner}-{steps}-{seed}"
    kept = out.with_suffix(".json")
    if not kept.exists():
        agent = {learner: LEARNERS[learner](out, steps, seed)}
        found = {}
        for seas in SEAS:
            played = Benchmark(agent, WORLDS, baseline=learner, track="seas", seas=seas).run()
            found[seas] = [played.baseline.mean.value, played.baseline.win_rate]
        write_output(kept, json.dumps(found).encode())
    return dict(json.loads(kept.read_bytes()))


def main(folder: Path, budgets: list[int]) -> None:
    torch.set_num_threads(1)
    folder.mkdir(parents=True, exist_ok=True)
    print(f"| Steps | Learner | Seed | {' | '.join(SEAS)} |\n|--:|---|--:|{'--:|' * len(SEAS)}")
    for steps, (learner, seed) in product(budgets, RUNS):
        found = scores(learner, steps, seed, folder).values()
        cells = " | ".join(f"{minutes:.1f} ({won:.0%})" for minutes, won in found)
        print(f"| {steps:,} | {learner} | {seed} | {cells} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), [int(steps) for steps in sys.argv[2:]])
