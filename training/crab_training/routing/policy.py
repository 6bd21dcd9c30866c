"""The network of `crab_agents.routing.network`, as MaskablePPO trains it."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from stable_baselines3.common.type_aliases import PyTorchObs, Schedule
from torch import Tensor, nn

from crab_agents.routing.network import Learned, forward, shapes
from crab_training.ppo.policy import MaskedPolicy, masked

# The spread of new weights, over the root of their inputs' count. Few planes are lit on any one
# tile; each block starts as a small change; and all actions start about as likely.
SPREADS = {"planes": 4.0, "verbs": 0.05, "wait": 0.05}
BLOCK_SPREAD = 0.3
CRITIC_WIDTH = 64


class TilePolicy(MaskedPolicy):
    def __init__(self, *args: Any, width: int, **keywords: Any) -> None:
        self._width = width
        super().__init__(*args, **keywords)

    def _build(self, lr_schedule: Schedule) -> None:
        width = self._width
        self.weights = nn.ParameterDict({n: _new(n, shape) for n, shape in shapes(width).items()})
        self.critic = nn.Sequential(
            nn.LayerNorm(2 * width),
            nn.Linear(2 * width, CRITIC_WIDTH),
            nn.ReLU(),
            nn.Linear(CRITIC_WIDTH, 1),
        )
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1), eps=1e-5, fused=True)

    def forward(
        self, obs: Tensor, deterministic: bool = False, action_masks: np.ndarray | None = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        log_odds, values = self.log_odds_and_values(obs, torch.as_tensor(action_masks))
        actions = log_odds.argmax(1, keepdim=True) if deterministic else _draw(log_odds)
        return actions[:, 0], values, log_odds.gather(1, actions)[:, 0]

    def log_odds_and_values(self, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        scores, values = self._scores_and_values(observations)
        return masked(scores, masks), values

    def _scores_and_values(self, observations: Tensor) -> tuple[Tensor, Tensor]:
        """The critic only reads the features, so that its noisy targets cannot spoil them."""
        with torch.set_grad_enabled(torch.is_grad_enabled() and not self.only_critic_learns):
            scores, tiles = forward(dict(self.weights), observations, torch)
        tiles = tiles.detach().flatten(1, 2)
        return scores, self.critic(torch.cat([tiles.mean(1), tiles.amax(1)], 1))

    def predict_values(self, obs: PyTorchObs) -> Tensor:
        assert isinstance(obs, Tensor)
        return self._scores_and_values(obs)[1]

    def evaluate_actions(
        self, obs: PyTorchObs, actions: Tensor, action_masks: Tensor | None = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        assert isinstance(obs, Tensor)
        assert action_masks is not None
        log_odds, values = self.log_odds_and_values(obs, action_masks > 0)
        entropy = -(log_odds.softmax(1) * log_odds).sum(1)
        return values, log_odds.gather(1, actions[:, None])[:, 0], entropy

    def to_agent(self) -> Learned:
        return Learned({name: each.numpy(force=True).copy() for name, each in self.weights.items()})


def _draw(log_odds: Tensor) -> Tensor:
    """An action for each row, from one random number rather than `multinomial`'s one per action."""
    ladder = log_odds.softmax(1).cumsum(1)
    return torch.searchsorted(ladder, torch.rand(len(ladder), 1) * ladder[:, -1:], right=True)


def _new(name: str, shape: tuple[int, ...]) -> nn.Parameter:
    if len(shape) == 1:
        return nn.Parameter(torch.zeros(shape))
    return nn.Parameter(torch.randn(shape) * SPREADS.get(name, BLOCK_SPREAD) / shape[0] ** 0.5)
