"""Stock MaskablePPO on Crabminer, with no glue.

    python training/examples/plain_sb3.py 100000

It starts from even odds, which retire the crew, so it learns slowly. `crab train` does better.
"""

import sys

import gymnasium as gym
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.callbacks import MaskableEvalCallback
from stable_baselines3.common.env_util import make_vec_env

from crab_training.worlds import TEST, TRAINING, VALIDATION


def make_env() -> gym.Env:
    return gym.make("crab_env:Crabminer-v0", max_minutes=10)


steps = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
envs = make_vec_env(make_env)
model = MaskablePPO("MlpPolicy", envs, batch_size=512, seed=0)
envs.seed(TRAINING.start)  # after the model, whose seed would start it on test world 0

# SB3's plain EvalCallback passes no masks, so most of the verbs that it picks are refused.
check = MaskableEvalCallback(make_vec_env(make_env, seed=VALIDATION.start), eval_freq=20_000)
model.learn(steps, callback=check)

env = make_env()
observation, info = env.reset(seed=TEST[0])
over = False
while not over:
    verb, _ = model.predict(observation, action_masks=info["action_mask"])
    observation, reward, terminated, truncated, info = env.step(verb)
    over = terminated or truncated
print(f"Earned {env.get_wrapper_attr('stats')()['earned']:.0f} in {info['minutes']:.0f} minutes")
