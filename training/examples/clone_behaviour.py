"""Behaviour cloning from a Minari dataset, and then the benchmark.

crab datasets expert
python training/examples/clone_behaviour.py crabminer/sprint/expert-v0
"""

import argparse

import minari
import numpy as np
import torch
from torch import nn

from crab_training.benchmark import Benchmark, tables
from crab_training.worlds import VALIDATION

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("dataset")
parser.add_argument("--epochs", type=int, default=10)
parser.add_argument("--worlds", type=int, default=20, help="to benchmark on")
args = parser.parse_args()

dataset = minari.load_dataset(args.dataset)
games = list(dataset)
# A game has one more observation, and one more mask, than it has actions.
observations = torch.as_tensor(np.concatenate([game.observations[:-1] for game in games]))
masks = torch.as_tensor(np.concatenate([game.infos["action_mask"][:-1] for game in games])).bool()
actions = torch.as_tensor(np.concatenate([game.actions for game in games]))


class Clone(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.middle, self.spread = observations.mean(0), observations.std(0) + 0.05
        self.layers = nn.Sequential(
            nn.Linear(observations.shape[1], 128), nn.ReLU(), nn.Linear(128, masks.shape[1])
        )

    def forward(self, seen: torch.Tensor, allowed: torch.Tensor) -> torch.Tensor:
        return self.layers((seen - self.middle) / self.spread).masked_fill(~allowed, -1e8)

    @torch.no_grad()
    def act_batch(self, seen: np.ndarray, allowed: np.ndarray) -> torch.Tensor:
        scores = self(torch.as_tensor(seen), torch.as_tensor(allowed))
        return torch.distributions.Categorical(logits=scores).sample()


torch.manual_seed(0)
clone = Clone()
optimizer = torch.optim.AdamW(clone.parameters(), 2e-3)
for epoch in range(args.epochs):
    for rows in torch.randperm(len(actions)).split(128):
        loss = nn.functional.cross_entropy(clone(observations[rows], masks[rows]), actions[rows])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
    print(f"epoch {epoch + 1}: loss {loss.item():.3f}")

track = dataset.env_spec.kwargs.get("track", "classic")
results = Benchmark({"clone": clone}, VALIDATION[: args.worlds], track=track).run()
tables.show(results)
