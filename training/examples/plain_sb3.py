"""Stock MaskablePPO on Crabminer, with no glue.

    python training/examples/plain_sb3.py 100000

It starts from even odds, which retire the crew, so it learns slowly. `crab train` does better.
"""

import sys

import gymnasium as gym
from sb3_contrib import MaskablePPO

steps = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
env = gym.make("crab_env:Crabminer-v0", max_minutes=10)
model = MaskablePPO("MlpPolicy", env, batch_size=512, seed=0).learn(steps)

observation, info = env.reset(seed=0)
over = False
while not over:
    verb, _ = model.predict(observation, action_masks=info["action_mask"])
    observation, reward, terminated, truncated, info = env.step(verb)
    over = terminated or truncated
print(f"Earned {env.get_wrapper_attr('stats')()['earned']:.0f} in {info['minutes']:.0f} minutes")
