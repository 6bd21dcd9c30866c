"""Self-play in Crab Routing with nothing but NumPy: `python routing_self_play.py`.

Both seats share one linear policy, which scores each post from the planes of its own tile, and
learns by REINFORCE. Each seat sees the board mirrored as its own, so both seats' steps teach it.
"""

import sys

import gymnasium as gym
import numpy as np

from crab_env.routing import parallel_env

VERBS = 5
DISCOUNT = 0.9
LEARNING_RATE = 0.3


class Linear:
    def __init__(self, planes):
        self.weights = np.zeros((VERBS, planes), np.float32)
        self.dice = np.random.default_rng(0)

    def odds(self, tiles, mask):
        scores = np.where(mask, np.append(0, self.weights @ tiles), -np.inf)  # a wait scores 0
        odds = np.exp(scores - scores.max())
        return odds / odds.sum()

    def try_out(self, observation, mask):
        """An action, and the change in the weights that makes it likelier."""
        tiles = np.sqrt(observation).reshape(len(observation), -1)
        odds = self.odds(tiles, mask)
        action = self.dice.choice(len(odds), p=odds)
        surprise = (np.arange(len(odds)) == action) - odds
        return action, surprise[1:].reshape(VERBS, -1).astype(np.float32) @ tiles.T

    def act(self, observation, mask):
        return self.try_out(observation, mask)[0]


def learn(rounds):
    env = parallel_env(seats=2, map="small", round_ticks=1200, reward="score")
    policy = Linear(len(env.plane_names))
    spread = np.zeros_like(policy.weights)
    observations, infos = env.reset(seed=2**32)
    for number in range(1, rounds + 1):
        traces = dict.fromkeys(env.agents, 0.0)
        gradient = np.zeros_like(policy.weights)
        while env.agents:
            actions = {}
            for seat in env.agents:
                actions[seat], slope = policy.try_out(
                    observations[seat], infos[seat]["action_mask"]
                )
                traces[seat] = DISCOUNT * traces[seat] + slope
            observations, rewards, _, _, infos = env.step(actions)
            gradient += sum(np.sign(rewards[seat]) * traces[seat] for seat in traces)
        spread += (gradient**2 - spread) / number
        policy.weights += LEARNING_RATE * gradient / (np.sqrt(spread) + 1e-6)
        observations, infos = env.reset()
    return policy


def mean_score(policy, rounds):
    """Against the easy bot, on arenas that it has not learned on."""
    env = gym.make("crab_env:CrabRouting-v0", opponents="easy", map="small", round_ticks=1200)
    scores = []
    for seed in range(rounds):
        observation, info = env.reset(seed=seed)
        over = False
        while not over:
            observation, _, over, _, info = env.step(policy.act(observation, info["action_mask"]))
        scores.append(info["score"])
    return np.mean(scores)


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    for played in 0, rounds:
        print(f"After {played} rounds: {mean_score(learn(played), 20):.1f} points a round")
