"""The SOAP optimiser, as PPO uses it. Its library is slow to import, so only its runs do."""

from __future__ import annotations

import torch
from pytorch_optimizer import SOAP
from pytorch_optimizer.base.type import Closure, Loss
from torch.optim import Optimizer


class Soap(SOAP):
    """Adam, along the axes in which the gradients are uncorrelated.

    Most figures rise together as a game goes on, which can drown what a rare condition changes.
    """

    @classmethod
    def in_place_of(cls, other: Optimizer) -> Soap:
        groups = [{"params": group["params"]} for group in other.param_groups]
        return cls(groups, betas=(0.9, 0.99), weight_decay=0, precondition_frequency=20)

    def step(self, closure: Closure = None) -> Loss:  # type: ignore[override]
        with torch.autocast("cpu", enabled=False):  # in bfloat16 the axes would not stay square
            return super().step(closure)
