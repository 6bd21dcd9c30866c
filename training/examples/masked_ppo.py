"""Masked PPO in one file, in CleanRL's style: it reads from top to bottom.

    python training/examples/masked_ppo.py --steps 2000000

It learns on the native vector env, and then goes on the benchmark as it is, in memory.
"""

import argparse

import gymnasium as gym
import numpy as np
import torch
from torch import nn
from torch.distributions import Categorical

from crab_env.wrappers import VerbSubset
from crab_training.benchmark import Benchmark, tables
from crab_training.worlds import TRAINING, VALIDATION

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--steps", type=int, default=2_000_000)
parser.add_argument("--envs", type=int, default=64)
parser.add_argument("--rollout", type=int, default=128, help="steps of each env, for an update")
parser.add_argument("--workers", type=int, default=1)
parser.add_argument("--learning-rate", type=float, default=1e-3)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--worlds", type=int, default=20, help="to benchmark on")
args = parser.parse_args()

GAMMA, LAMBDA, CLIP, ENTROPY, EPOCHS, MINIBATCHES = 0.995, 0.95, 0.2, 0.003, 3, 8
STEP_SECONDS = 4
# At even odds, these would retire the crew and shuffle the yard faster than anything is learnt.
LEFT_OUT = ["retire:*", "apprentice:*", "custom:*", "move:*", "post:*", "*reserve:*", "shift:*"]


def network(inputs: int, outputs: int, gain: float) -> nn.Sequential:
    layers = [nn.Linear(inputs, 128), nn.Linear(128, 128), nn.Linear(128, outputs)]
    for layer, each_gain in zip(layers, [2**0.5, 2**0.5, gain], strict=True):
        nn.init.orthogonal_(layer.weight, each_gain)
        nn.init.zeros_(layer.bias)
    return nn.Sequential(layers[0], nn.Tanh(), layers[1], nn.Tanh(), layers[2])


class Agent(nn.Module):
    step_seconds = STEP_SECONDS

    def __init__(self, figures: int, verbs: list[int]) -> None:
        super().__init__()
        self.verbs = np.array(verbs)  # each action's place among all the game's verbs
        self.actor = network(figures, len(verbs), 0.01)
        self.critic = network(figures, 1, 1.0)

    def odds(self, observations: torch.Tensor, masks: torch.Tensor) -> Categorical:
        return Categorical(logits=self.actor(observations).masked_fill(~masks, -1e8))

    def value(self, observations: torch.Tensor) -> torch.Tensor:
        return self.critic(observations).squeeze(-1)

    @torch.no_grad()
    def act_batch(self, observations: np.ndarray, masks: np.ndarray) -> np.ndarray:
        """For the benchmark, which plays with every verb."""
        odds = self.odds(torch.as_tensor(observations), torch.as_tensor(masks[:, self.verbs]))
        return self.verbs[odds.sample().numpy()]


torch.manual_seed(args.seed)
games = gym.make_vec(
    "crab_env:Crabminer-v1",
    args.envs,
    workers=args.workers,
    autoreset_mode="SameStep",
    step_seconds=STEP_SECONDS,
)
envs = VerbSubset(games, exclude=LEFT_OUT)
figures, actions = len(games.observation_names), len(envs.verb_names)
agent = Agent(figures, [games.verb_names.index(name) for name in envs.verb_names])
optimizer = torch.optim.Adam(agent.parameters(), args.learning_rate, eps=1e-5)

shape = args.rollout, args.envs
seen, allowed = torch.zeros(*shape, figures), torch.zeros(*shape, actions, dtype=torch.bool)
taken = torch.zeros(shape, dtype=torch.long)
log_odds, values, rewards, dones, advantages = (torch.zeros(shape) for _ in range(5))

observations, _ = envs.reset(seed=TRAINING.start + args.seed * args.envs)
updates = max(1, args.steps // (args.rollout * args.envs))
for update in range(updates):
    optimizer.param_groups[0]["lr"] = args.learning_rate * (1 - update / updates)

    # Play.
    minutes = []
    with torch.no_grad():
        for step in range(args.rollout):
            seen[step] = torch.as_tensor(observations)
            allowed[step] = torch.as_tensor(envs.action_masks())
            odds = agent.odds(seen[step], allowed[step])
            taken[step] = odds.sample()
            log_odds[step], values[step] = odds.log_prob(taken[step]), agent.value(seen[step])
            observations, reward, terminated, truncated, infos = envs.step(taken[step].numpy())
            # The time left is in the observation, so running out of it is a true ending.
            ended = terminated | truncated
            rewards[step], dones[step] = torch.as_tensor(reward), torch.as_tensor(ended)
            if ended.any():
                minutes += infos["final_info"]["minutes"][ended].tolist()

        # Generalised advantage estimation.
        later_value, advantage = agent.value(torch.as_tensor(observations)), 0.0
        for step in reversed(range(args.rollout)):
            discount = GAMMA * (1 - dones[step])
            surprise = rewards[step] + discount * later_value - values[step]
            advantages[step] = advantage = surprise + discount * LAMBDA * advantage
            later_value = values[step]

    # Learn.
    columns = seen, allowed, taken, log_odds, advantages, advantages + values
    rollout = [column.flatten(0, 1) for column in columns]
    for _ in range(EPOCHS):
        for rows in torch.randperm(args.rollout * args.envs).chunk(MINIBATCHES):
            states, masks, verbs, old_log_odds, gains, returns = (each[rows] for each in rollout)
            odds = agent.odds(states, masks)
            ratio = (odds.log_prob(verbs) - old_log_odds).exp()
            gains = (gains - gains.mean()) / (gains.std() + 1e-8)
            policy_loss = -torch.min(ratio * gains, ratio.clamp(1 - CLIP, 1 + CLIP) * gains).mean()
            value_loss = (agent.value(states) - returns).square().mean()
            optimizer.zero_grad()
            (policy_loss + value_loss / 4 - ENTROPY * odds.entropy().mean()).backward()
            for part in agent.actor, agent.critic:
                nn.utils.clip_grad_norm_(part.parameters(), 0.5)
            optimizer.step()
    if minutes:
        print(
            f"{(update + 1) * args.rollout * args.envs:>10,} steps: {np.mean(minutes):.1f} minutes"
        )

envs.close()
tables.show(Benchmark({"ppo": agent}, VALIDATION[: args.worlds], track="sprint").run())
