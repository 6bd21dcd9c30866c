"""Playing in words, as a language model would. Put your model in the place of `answer`.

python agents/examples/text_agent.py
"""

import re

import gymnasium as gym

from crab_env.wrappers import TextInterface

FIXES = {"power": "hire:energy", "riser": "build:riser", "engine": "build:engine"}


def answer(instructions: str, page: str) -> str:
    """A stand-in for a model: it reads the page for the bottleneck, and hires for it."""
    status, _, allowed = page.partition("Allowed:")
    first, second = re.findall(r"bottleneck (\w+) then (\w+)", status)[0]
    stage = second if first == "rest" else first
    wishes = [FIXES.get(stage, f"hire:{stage}"), "build:den", "overclock"]
    return next((verb for verb in wishes if re.search(rf"{verb}(?!:)", allowed)), "wait")


def main() -> None:
    # Long steps, since each one is a call to the model.
    env = TextInterface(gym.make("crab_env:Crabminer-v0", step_seconds=10))
    page, _ = env.reset(seed=0)
    over = False
    while not over:
        page, _, terminated, truncated, _ = env.step(answer(env.instructions, page))
        over = terminated or truncated
    print(page)


if __name__ == "__main__":
    main()
