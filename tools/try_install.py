"""Draw, and start a worker, with the installed package: `python tools/try_install.py`.

This is each wheel's test. What it prints is the same on every platform.
"""

import hashlib

import gymnasium as gym

ENV = "crab_env:Crabminer-v0"


def draw(track: str) -> None:
    with gym.make(ENV, track=track, render_mode="rgb_array") as env:
        _, info = env.reset(seed=7)
        for step in range(60):
            allowed = info["action_mask"].nonzero()[0]
            *_, info = env.step(allowed[step * 7 % len(allowed)])
        picture = env.render()
        assert picture.shape == (720, 1280, 3)
        assert picture.std() > 20, "the picture is blank"
        print(track, "state hash:", env.get_wrapper_attr("state_hash")())


def start_workers() -> None:
    envs = gym.make_vec(ENV, 4, workers=2)
    envs.reset(seed=0)
    for _ in range(10):
        observations, *_ = envs.step([0] * 4)
    envs.close()
    print("vector env:", hashlib.sha256(observations.tobytes()).hexdigest()[:16])


if __name__ == "__main__":
    draw("classic")
    draw("seas")
    start_workers()
