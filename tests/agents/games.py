"""Games for the agents' tests."""

from crab_agents.protocol import Seat
from crab_env import CrabminerEnv


def new_env(seed=0, **scenario):
    env = CrabminerEnv(scenario)
    env.reset(seed=seed)
    return env


def played(agent, seed=0, **scenario):
    seat = Seat(agent, new_env(seed, **scenario))
    seat.play()
    return seat


def verbs(seat):
    return [verb for _, verb in seat.env.game.inputs()]
