"""Starting a policy off by copying a bot."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import torch

from crab_env.routing import CrabRoutingEnv, bot
from crab_env.routing.view import Mask, Observation
from crab_training.routing.policy import TilePolicy
from crab_training.routing.settings import SelfPlaySettings

KEPT_FLOATS = 100_000_000  # of the latest observations, at two bytes each
BATCH = 64
LEARNING_RATE = 5e-3


def imitate(policy: TilePolicy, settings: SelfPlaySettings, dice: np.random.Generator) -> None:
    """Observations are large, so it learns after each game, from the latest few."""
    env = settings.env()
    observation, _ = env.reset(seed=int(dice.integers(2**63)))
    room = KEPT_FLOATS // observation.size
    observations = torch.empty((room, *observation.shape), dtype=torch.float16)
    masks = torch.empty((room, len(env.action_masks())), dtype=torch.bool)
    actions = torch.empty(room, dtype=torch.int64)
    optimiser = torch.optim.Adam(policy.weights.parameters(), LEARNING_RATE, fused=True)
    seen = 0
    for game in range(settings.imitation_games):
        before = seen
        for observation, mask, action in _lessons(env, settings, dice):
            observations[seen % room] = torch.from_numpy(observation)
            masks[seen % room] = torch.from_numpy(mask)
            actions[seen % room] = action
            seen += 1
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - game / settings.imitation_games)
        batches = settings.imitation_epochs * (seen - before) // BATCH
        for batch in torch.randint(min(seen, room), (batches, BATCH)):
            log_odds, _ = policy.log_odds_and_values(observations[batch].float(), masks[batch])
            optimiser.zero_grad()
            torch.nn.functional.nll_loss(log_odds, actions[batch]).backward()  # type: ignore[no-untyped-call]
            optimiser.step()


def _lessons(
    env: CrabRoutingEnv, settings: SelfPlaySettings, dice: np.random.Generator
) -> Iterator[tuple[Observation, Mask, int]]:
    """One of the teacher's games."""
    observation, _ = env.reset(options={"opponents": str(dice.choice(settings.bots))})
    board, view = env.board, env.view
    teacher = bot(settings.imitate, board, view.seat, (view.team,))
    while not board.over:
        action = view.action(board, teacher.choose(board))
        yield observation, env.action_masks(), action
        observation, *_ = env.step(action)
