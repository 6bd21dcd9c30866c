"""Starting a policy off, by copying a teacher's verbs."""

from __future__ import annotations

import numpy as np
import torch

from crab_training.learning.lessons import Demonstrations, gather
from crab_training.learning.policy import CrabPolicy, in_bfloat16
from crab_training.learning.routine import Routine
from crab_training.learning.settings import TrainingSettings

LEAST_BATCH = 512
MOST_BATCHES = 600  # in a pass; beyond that they grow
LEARNING_RATE = 3e-3


def start_off(
    policy: CrabPolicy,
    teacher: str | Routine,
    settings: TrainingSettings,
    dice: np.random.Generator,
) -> None:
    """After the first round the imitator plays, so it is taught where it goes wrong (DAgger)."""
    rounds = [gather(teacher, settings, dice)]
    policy.features_extractor.fit(rounds[0].observations, policy.rules)
    if not teacher:
        return
    imitate(policy, rounds, settings)
    while len(rounds) < settings.imitation_rounds:
        rounds.append(gather(teacher, settings, dice, policy.to_network(greedy=False)))
        imitate(policy, rounds, settings)


@in_bfloat16()
def imitate(policy: CrabPolicy, rounds: list[Demonstrations], settings: TrainingSettings) -> None:
    """Fit the policy to these verbs, leaving a little of the starting odds to explore with."""
    observations, masks, verbs = (
        torch.cat([policy.tensor(part) for part in parts]) for parts in zip(*rounds, strict=True)
    )
    size = max(LEAST_BATCH, -(-len(verbs) // MOST_BATCHES))
    steps = settings.imitation_epochs * -(-len(verbs) // size)
    optimiser = torch.optim.Adam(policy.parameters(), LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, steps)
    for _ in range(settings.imitation_epochs):
        for batch in torch.split(torch.randperm(len(verbs), device=policy.device), size):
            allowed = masks[batch]
            log_odds = policy.log_odds(observations[batch], allowed)
            curious = (policy.starting_log_odds(allowed).exp() * log_odds).sum(1).mean()
            taught = log_odds.gather(1, verbs[batch, None]).mean()
            optimiser.zero_grad()
            (-taught.lerp(curious, settings.curiosity)).backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
