"""Checking, layering and resuming a run's settings."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import Field, asdict, field, fields
from typing import Any, ClassVar, Self

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.processes import usable_memory

USUAL_MINUTES = 15.0
# What a resumed run may change. The rest would not fit its checkpoint, or make its curve a lie.
ON_RESUME = (
    *("minutes", "steps", "learning_rate", "exploration"),
    *("workers", "device", "checkpoint_seconds"),
)


def setting(default: float, low: float, high: float) -> Any:
    return field(default=default, metadata={"range": (low, high)})


class RunSettings:
    """The base of a game's frozen dataclass, which gives each of these its default."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    minutes: float
    steps: int
    seed: int
    imitate: str
    critic_head_start: int
    envs: int
    rollout: int
    batch: int
    epochs: int
    learning_rate: float
    discount: float
    gae_lambda: float
    clip: float
    exploration: float
    checkpoint_seconds: float

    @classmethod
    def names(cls) -> list[str]:
        return [each.name for each in fields(cls)]

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> Self:
        """Checked settings from a config file's table or the command line."""
        values = checks.table(given, cls.names(), "settings")
        for each in fields(cls):
            if each.name in values and "range" in each.metadata:
                check = checks.whole if each.type == "int" else checks.number
                low, high = each.metadata["range"]
                values[each.name] = check(values[each.name], low, high, each.name)
        if not isinstance(teacher := values.get("imitate", ""), str):
            raise BadInputError(f"imitate: expected an agent's name, not {quoted(teacher)}")
        if values.get("minutes") and values.get("steps"):
            raise BadInputError("give minutes or steps, not both")
        if not values.get("steps") and not values.get("minutes"):
            values["minutes"] = USUAL_MINUTES
        return cls(**cls._checked_for_the_game(values))

    @classmethod
    def _checked_for_the_game(cls, values: dict[str, Any]) -> dict[str, Any]:
        raise NotImplementedError

    @property
    def bytes_a_step(self) -> int:
        """Of memory, for a rollout."""
        raise NotImplementedError

    @classmethod
    def layered(cls, *layers: Mapping[str, Any]) -> dict[str, Any]:
        """What was asked for in several places. A later one has the last word."""
        given: dict[str, Any] = {}
        for layer in layers:
            given = _overlaid(given, checks.table(layer, cls.names(), "settings"))
        return given

    def resumed(self, given: Mapping[str, Any]) -> Self:
        """These, with the changes that were asked for on carrying on."""
        settings = self.of(_overlaid(asdict(self), dict(given)))
        for name in given:
            if name not in ON_RESUME and getattr(settings, name) != getattr(self, name):
                raise BadInputError(f"{name} cannot change when a run is resumed")
        return settings

    def check_can_run(self) -> None:
        """Refuse what PPO would fail on, or this machine has no room for."""
        steps = self.envs * self.rollout
        if steps % self.batch == 1:
            raise BadInputError(
                f"envs x rollout is {steps:,}, which leaves a last batch of one step, "
                "and PPO cannot learn from that; change batch"
            )
        needed = steps * self.bytes_a_step
        if needed > (room := usable_memory()):
            raise BadInputError(
                f"envs x rollout is {steps:,} steps, which need {needed / 2**30:.1f} GiB of "
                f"memory, and there are {room / 2**30:.1f}; lower either"
            )

    def ppo_keywords(self, learning_rate: Callable[[], float]) -> dict[str, Any]:
        """For MaskablePPO."""
        return {
            "learning_rate": lambda _: learning_rate(),
            "n_steps": self.rollout,
            "batch_size": min(self.batch, self.rollout * self.envs),
            "n_epochs": self.epochs,
            "gamma": self.discount,
            "gae_lambda": self.gae_lambda,
            "clip_range": self.clip,
            "device": "cpu",
        }

    @property
    def imitates(self) -> bool:
        return bool(self.imitate)

    @property
    def origin(self) -> str:
        return f"from imitation of {self.imitate}" if self.imitate else "from scratch"

    def share_done(self, steps: int, seconds: float) -> float:
        return min(1.0, steps / self.steps if self.steps else seconds / (self.minutes * 60))


def _overlaid(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """A later budget replaces an earlier one, in whichever unit."""
    for budget in ("minutes", "steps"):
        if budget in over and not (over.get("minutes") or over.get("steps")):
            raise BadInputError(f"{budget}: expected a number above 0")
    replaced = ("minutes", "steps") if "minutes" in over or "steps" in over else ()
    return {name: value for name, value in under.items() if name not in replaced} | over
