"""A crab's name as it is shown. The simulation keeps the English one."""

from crab_env.kit.i18n import pgettext
from crab_env.sim.crew.crab import Crab

CRAB_NAME = "a crab's name"


def name_of(crab: Crab) -> str:
    return pgettext(CRAB_NAME, crab.name)
