"""Everything that can be set about a run of self-play."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError
from crab_env.routing import CrabRoutingEnv
from crab_env.routing.levels.arenas import MAPS
from crab_env.routing.players import BOTS
from crab_env.routing.series import TEAMINGS
from crab_training.ppo.settings import RunSettings, setting


@dataclass(frozen=True)
class SelfPlaySettings(RunSettings):
    # How long. Rates fall to nothing over this budget, so give just one of the two.
    minutes: float = setting(0.0, 0, 100_000)  # on the clock
    steps: int = setting(0, 0, 10**12)
    seed: int = setting(0, 0, 2**32 - 1)
    map: str = "middle"
    seats: int = setting(2, 2, 6)
    teams: str = "solo"

    # Where to start: a bot's name. Empty for from scratch.
    imitate: str = ""
    imitation_games: int = setting(50, 1, 100_000)
    imitation_epochs: int = setting(6, 1, 1000)
    critic_head_start: int = setting(8192, 0, 10**9)  # steps before an imitator may change

    # Who takes each other seat: one of its past selves, or else one of the bots.
    self_play: float = setting(0.5, 0, 1)
    bots: tuple[str, ...] = ("fierce",)
    pool: int = setting(8, 1, 1000)  # the latest selves that are kept
    pool_steps: int = setting(20_000, 1, 10**12)  # between them

    # PPO.
    width: int = setting(24, 4, 512)  # features a tile
    envs: int = setting(32, 1, 4096)
    rollout: int = setting(64, 2, 4096)  # steps of each env between updates
    batch: int = setting(256, 2, 2**20)
    epochs: int = setting(2, 1, 100)
    learning_rate: float = setting(1e-3, 0, 1)
    discount: float = setting(0.97, 0, 1)
    gae_lambda: float = setting(0.8, 0, 1)
    clip: float = setting(0.2, 0.001, 1)
    exploration: float = setting(0.003, 0, 10)  # the weight of the entropy

    # Checkpoints. These change how often it is scored, not what is learned.
    checkpoint_seconds: float = setting(120.0, 0, 100_000)
    validation_worlds: int = setting(32, 1, 4096)

    @classmethod
    def _checked_for_the_game(cls, values: dict[str, Any]) -> dict[str, Any]:
        for name, choices in ("map", MAPS), ("teams", TEAMINGS), ("imitate", BOTS):
            if values.get(name, "") != getattr(cls, name) and name in values:
                values[name] = checks.name(values[name], choices, name)
        bots = values.get("bots", cls.bots)
        values["bots"] = checks.names([bots] if isinstance(bots, str) else bots, BOTS, "bots")
        if not values["bots"]:
            raise BadInputError("bots: name at least one; self_play = 1 leaves them out")
        return values

    def env(self, **keywords: Any) -> CrabRoutingEnv:
        return CrabRoutingEnv(map=self.map, seats=self.seats, teams=self.teams, **keywords)

    @property
    def bytes_a_step(self) -> int:
        """A rollout is held as float32s, twice over while it is cut into batches."""
        observation, info = self.env().reset()
        return 2 * 4 * int(observation.size + info["action_mask"].size)
