"""The versions of the rules, a module each. Importing one registers it."""

from crab_env.sim.versions.rules_0 import RULES_0
from crab_env.sim.versions.rules_1 import RULES_1

__all__ = ["RULES_0", "RULES_1"]
