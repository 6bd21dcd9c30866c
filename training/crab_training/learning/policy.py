"""The network that MaskablePPO trains, and its conversion to NumPy."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.type_aliases import PyTorchObs
from torch import Tensor, nn

from crab_agents.network import Network
from crab_env.observation import Observation, scales
from crab_env.sim.rules import Rules
from crab_env.sim.versions import RULES_0
from crab_training.learning.odds import starting_scores

FORBIDDEN = -1e9  # a masked verb's score; infinity would turn 0 times it into NaN


class Standardise(BaseFeaturesExtractor):
    """Centres and scales each figure. It is fitted once, so it folds into the first layer."""

    mean: Tensor
    gain: Tensor

    def __init__(self, space: spaces.Box) -> None:
        super().__init__(space, space.shape[0])
        self.register_buffer("mean", torch.zeros(space.shape))
        self.register_buffer("gain", torch.ones(space.shape))

    def fit(self, observations: Observation, rules: Rules = RULES_0) -> None:
        # A figure that has hardly moved yet may later, so one unit of it must stay a modest step.
        least_spread = np.maximum(0.05, 0.7 / np.array(list(scales(rules).values())))
        self.mean.copy_(torch.from_numpy(observations.mean(axis=0)))
        self.gain.copy_(torch.from_numpy(1 / np.maximum(observations.std(axis=0), least_spread)))

    def forward(self, observations: Tensor) -> Tensor:
        return (observations - self.mean) * self.gain


class CrabPolicy(MaskableActorCriticPolicy):
    """Starts at the starting odds, and is pulled back toward them rather than toward even odds.

    It also takes one softmax where the stock policy takes several, which is most of its speed.
    """

    features_extractor: Standardise
    action_net: nn.Linear
    starting_scores: Tensor

    def __init__(self, *args: Any, width: int, rules: Rules = RULES_0, **keywords: Any) -> None:
        keywords |= {
            "net_arch": [width, width],
            "activation_fn": nn.ReLU,
            "features_extractor_class": Standardise,
            "optimizer_kwargs": {"eps": 1e-5, "fused": True},
        }
        super().__init__(*args, **keywords)
        self.register_buffer("starting_scores", torch.from_numpy(starting_scores(rules)))
        self.rules = rules
        self.action_net.bias.data.copy_(self.starting_scores)
        self.only_critic_learns = False

    def log_odds(self, observations: Tensor, masks: Tensor) -> Tensor:
        hidden = self.mlp_extractor.forward_actor(self.features_extractor(observations))
        return _masked(self.action_net(hidden), masks)

    def starting_log_odds(self, masks: Tensor) -> Tensor:
        return _masked(self.starting_scores, masks)

    def forward(
        self, obs: Tensor, deterministic: bool = False, action_masks: np.ndarray | None = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        log_odds = self.log_odds(obs, torch.as_tensor(action_masks))
        verbs = log_odds.argmax(1, keepdim=True) if deterministic else _draw(log_odds)
        return verbs[:, 0], self.predict_values(obs), log_odds.gather(1, verbs)[:, 0]

    def evaluate_actions(
        self, obs: PyTorchObs, actions: Tensor, action_masks: Tensor | None = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        assert isinstance(obs, Tensor)
        assert action_masks is not None
        masks = action_masks > 0
        with torch.set_grad_enabled(not self.only_critic_learns):
            log_odds = self.log_odds(obs, masks)
            closeness = (log_odds.softmax(1) * (self.starting_log_odds(masks) - log_odds)).sum(1)
        # PPO maximises what it is given as the entropy.
        return self.predict_values(obs), log_odds.gather(1, actions[:, None])[:, 0], closeness

    def to_network(self, greedy: bool) -> Network:
        dense = [layer for layer in self.mlp_extractor.policy_net if isinstance(layer, nn.Linear)]
        dense.append(self.action_net)
        layers = [
            (d.weight.numpy(force=True).T.copy(), d.bias.numpy(force=True).copy()) for d in dense
        ]
        mean, gain = self.features_extractor.mean.numpy(), self.features_extractor.gain.numpy()
        matrix, bias = layers[0]
        layers[0] = gain[:, None] * matrix, bias - (mean * gain) @ matrix
        return Network(layers, greedy, self.rules)


def _draw(log_odds: Tensor) -> Tensor:
    """A verb for each row, from one random number rather than `multinomial`'s one per verb."""
    ladder = log_odds.softmax(1).cumsum(1)
    return torch.searchsorted(ladder, torch.rand(len(ladder), 1) * ladder[:, -1:])


def _masked(scores: Tensor, masks: Tensor) -> Tensor:
    return torch.where(masks, scores, FORBIDDEN).log_softmax(dim=1)
