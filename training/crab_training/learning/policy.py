"""The network that MaskablePPO trains, and its conversion to NumPy."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.type_aliases import PyTorchObs
from torch import Tensor, nn

from crab_agents.network import Layers, Network
from crab_agents.odds import starting_logits
from crab_env.observation import Observation, scales
from crab_env.sim.rules import Rules
from crab_env.sim.versions import RULES_0
from crab_training.ppo.policy import MaskedPolicy, masked

# One step in this many feels the pull toward the starting odds. PPO takes only its mean.
PULLED = 4


@contextmanager
def in_bfloat16() -> Iterator[None]:
    """Halves the time that learning takes, on a processor that has it. Others would emulate it."""
    native = torch.cpu._is_avx512_bf16_supported()
    with torch.autocast("cpu", torch.bfloat16, enabled=native, cache_enabled=False):
        yield


def _exactly(last_layer: nn.Module, hidden: Tensor) -> Tensor:
    """In bfloat16, a score or a value would be rounded by as much as an update moves it."""
    with torch.autocast("cpu", enabled=False):
        found: Tensor = last_layer(hidden.float())
    return found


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
        return torch.addcmul(-self.mean * self.gain, observations, self.gain)  # in one pass


class CrabPolicy(MaskedPolicy):
    """Starts at the starting odds, and is pulled back toward them rather than toward even odds.

    It also takes one softmax where the stock policy takes several, which is most of its speed.
    """

    features_extractor: Standardise
    action_net: nn.Linear
    starting_scores: Tensor
    forward_divergence = False

    def __init__(
        self, *args: Any, width: int, critic_width: int = 0, rules: Rules = RULES_0, **keywords: Any
    ) -> None:
        keywords |= {
            "net_arch": {"pi": 2 * [width], "vf": 2 * [critic_width or width]},
            "activation_fn": nn.ReLU,
            "features_extractor_class": Standardise,
            "optimizer_kwargs": {"eps": 1e-5, "fused": True},
        }
        super().__init__(*args, **keywords)
        self.register_buffer("starting_scores", torch.from_numpy(starting_logits(rules.verb_names)))
        self.rules = rules
        self.action_net.bias.data.copy_(self.starting_scores)

    def set_critic_apart(self) -> None:
        """As the optimiser's last group, so that it can have a learning rate of its own."""
        critic = [*self.mlp_extractor.value_net.parameters(), *self.value_net.parameters()]
        actor = [*self.mlp_extractor.policy_net.parameters(), *self.action_net.parameters()]
        self.optimizer.param_groups[0]["params"] = actor
        self.optimizer.add_param_group({"params": critic})

    def tensor(self, array: NDArray[Any]) -> Tensor:
        return torch.as_tensor(array, device=self.device)

    def log_odds(self, observations: Tensor, masks: Tensor) -> Tensor:
        hidden = self.mlp_extractor.forward_actor(self.features_extractor(observations))
        return masked(_exactly(self.action_net, hidden), masks)

    def predict_values(self, obs: PyTorchObs) -> Tensor:
        hidden = self.mlp_extractor.forward_critic(self.features_extractor(obs))
        return _exactly(self.value_net, hidden)

    def starting_log_odds(self, masks: Tensor) -> Tensor:
        return masked(self.starting_scores, masks)

    def evaluate_actions(
        self, obs: PyTorchObs, actions: Tensor, action_masks: Tensor | None = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        assert isinstance(obs, Tensor)
        assert action_masks is not None
        masks = action_masks.bool()
        features = self.features_extractor(obs)
        with torch.set_grad_enabled(torch.is_grad_enabled() and not self.only_critic_learns):
            hidden = self.mlp_extractor.forward_actor(features)
            log_odds = masked(_exactly(self.action_net, hidden), masks)
            closeness = self._closeness(log_odds[::PULLED], masks[::PULLED])
        values = _exactly(self.value_net, self.mlp_extractor.forward_critic(features))
        # PPO maximises what it is given as the entropy.
        return values, log_odds.gather(1, actions[:, None])[:, 0], closeness

    def _closeness(self, log_odds: Tensor, masks: Tensor) -> Tensor:
        """Minus the KL divergence. Only the forward one still pulls on a verb that has died out."""
        start = self.starting_log_odds(masks)
        weighing, other = (start, log_odds) if self.forward_divergence else (log_odds, start)
        return (weighing.softmax(1) * (other - weighing)).sum(1)

    def to_network(self, greedy: bool) -> Network:
        actor = self._layers(*self.mlp_extractor.policy_net, self.action_net)
        critic = self._layers(*self.mlp_extractor.value_net, self.value_net)
        return Network(actor, greedy, self.rules, critic)

    def take_weights(self, network: Network) -> None:
        """The reverse of `to_network`. If it has no critic, this one stays as it is."""
        mean, gain = (each.numpy(force=True) for each in self.features_extractor.buffers())
        for layers, modules in (
            (network.layers, [*self.mlp_extractor.policy_net, self.action_net]),
            (network.critic, [*self.mlp_extractor.value_net, self.value_net]),
        ):
            first = [(matrix / gain[:, None], bias + mean @ matrix) for matrix, bias in layers[:1]]
            own = [module for module in modules if isinstance(module, nn.Linear)]
            for dense, (matrix, bias) in zip(own, first + layers[1:], strict=False):
                dense.load_state_dict({"weight": self.tensor(matrix.T), "bias": self.tensor(bias)})

    def _layers(self, *modules: nn.Module) -> Layers:
        layers = [
            (dense.weight.numpy(force=True).T.copy(), dense.bias.numpy(force=True).copy())
            for dense in modules
            if isinstance(dense, nn.Linear)
        ]
        mean, gain = (each.numpy(force=True) for each in self.features_extractor.buffers())
        matrix, bias = layers[0]
        layers[0] = gain[:, None] * matrix, bias - (mean * gain) @ matrix
        return layers
