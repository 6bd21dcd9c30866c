"""What the policies of both games have in common."""

import torch
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from torch import Tensor

FORBIDDEN = -1e9  # a masked action's score; infinity would turn 0 times it into NaN


class MaskedPolicy(MaskableActorCriticPolicy):
    only_critic_learns = False  # while an imitator's critic catches up


def masked(scores: Tensor, masks: Tensor) -> Tensor:
    """The log of each action's odds."""
    return torch.where(masks, scores, FORBIDDEN).log_softmax(dim=1)
