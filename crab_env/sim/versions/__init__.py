"""The versions of the rules, a module each. Importing one registers it."""

from crab_env.sim.versions.rules_0 import RULES_0

__all__ = ["RULES_0"]
