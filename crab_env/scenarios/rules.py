"""Which version of the rules a game is played under."""

from __future__ import annotations

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import phrase
from crab_env.sim.rules import VERSIONS, Rules
from crab_env.sim.versions import RULES_1

#: What a player's new games and the daily dig use. A stored game carries on under its own.
PLAYERS_RULES = RULES_1


def rules_of(version: object) -> Rules:
    """Raises `BadInputError` for a version that this crab-env does not have."""
    number = checks.whole(version, 0, 2**63, "rules")
    if number not in VERSIONS:
        raise BadInputError(
            phrase(
                "it needs a newer version of the rules ({number}) than this crab-env has; "
                "its newest is version {newest}",
                number=number,
                newest=max(VERSIONS),
            )
        )
    return VERSIONS[number]
