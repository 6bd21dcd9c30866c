"""Everything that can be set about a training run."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from crab_env import BadInputError
from crab_env.episode import EpisodeConfig
from crab_env.kit import checks
from crab_env.kit.errors import quoted
from crab_env.kit.processes import usable_memory
from crab_env.observation import observation_names
from crab_env.scenarios.loading import load_scenario, scenario_table
from crab_env.scenarios.tracks import Track, track_named

USUAL_MINUTES = 15.0
# What a resumed run may change. The rest would not fit its checkpoint, or make its curve a lie.
ON_RESUME = ("minutes", "steps", "workers", "checkpoint_seconds", "learning_rate", "exploration")


def _setting(default: float, low: float, high: float) -> Any:
    return field(default=default, metadata={"range": (low, high)})


@dataclass(frozen=True)
class TrainingSettings:
    # How long. Rates fall to nothing over this budget, so give just one of the two.
    minutes: float = _setting(0.0, 0, 100_000)  # on the clock
    steps: int = _setting(0, 0, 10**12)
    seed: int = _setting(0, 0, 2**32 - 1)
    scenario: dict[str, Any] = field(default_factory=dict)
    track: str = "classic"
    seas: str | None = None
    mix: tuple[str, ...] = ()  # more tracks, as they come, that share the games with `track`

    # Where to start: an AGENT, or arrays from `crab replay export`. Empty for from scratch.
    imitate: str = ""
    imitation_games: int = _setting(400, 1, 100_000)
    imitation_epochs: int = _setting(12, 1, 1000)
    curiosity: float = _setting(0.03, 0, 1)  # the share of the starting odds kept by the imitator
    critic_head_start: int = _setting(300_000, 0, 10**9)  # steps before an imitator may change

    # PPO.
    width: int = _setting(128, 8, 2048)  # of the two hidden layers
    envs: int = _setting(128, 1, 4096)
    rollout: int = _setting(96, 2, 4096)  # steps of each env between updates
    batch: int = _setting(2048, 2, 2**20)
    epochs: int = _setting(2, 1, 100)
    learning_rate: float = _setting(1e-3, 0, 1)
    discount: float = _setting(0.998, 0, 1)
    gae_lambda: float = _setting(0.95, 0, 1)
    clip: float = _setting(0.2, 0.001, 1)
    exploration: float = _setting(0.003, 0, 10)  # the pull back toward the starting odds

    # Checkpoints and cores. These change how often and how fast, not what is learned.
    checkpoint_seconds: float = _setting(60.0, 0, 100_000)
    validation_worlds: int = _setting(64, 1, 4096)
    workers: int = _setting(0, 0, 1024)  # 0 for every core

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> TrainingSettings:
        """Checked settings from a config file's table or the command line."""
        kinds = {setting.name: setting for setting in fields(cls)}
        values = checks.table(given, kinds, "settings")
        track = track_named(values.get("track", cls.track))
        usual = track.scenario(values.get("seas"))
        for name, value in values.items():
            if name == "scenario":
                values[name] = scenario_table(load_scenario(value, track.rules, usual), usual)
            elif name in ("track", "seas"):
                values[name] = track.name if name == "track" else value and usual.seas
            elif name == "mix":
                values[name] = _mix(value, track)
            elif name != "imitate":
                check = checks.whole if kinds[name].type == "int" else checks.number
                low, high = kinds[name].metadata["range"]
                values[name] = check(value, low, high, name)
            elif not isinstance(value, str):
                raise BadInputError(f"imitate: expected an agent's name, not {quoted(value)}")
        if values.get("minutes") and values.get("steps"):
            raise BadInputError("give minutes or steps, not both")
        if not values.get("steps") and not values.get("minutes"):
            values["minutes"] = USUAL_MINUTES
        return cls(**values)

    def resumed(self, given: Mapping[str, Any]) -> TrainingSettings:
        """These, with the changes that were asked for on carrying on."""
        settings = TrainingSettings.of(_overlaid(asdict(self), dict(given)))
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
        # A rollout is held by the players, on its way, and by the learner.
        rules = self.config.rules
        needed = 3 * steps * (4 * len(observation_names(rules)) + len(rules.verbs))
        if needed > (room := usable_memory()):
            raise BadInputError(
                f"envs x rollout is {steps:,} steps, which need {needed / 2**30:.1f} GiB of "
                f"memory, and there are {room / 2**30:.1f}; lower either"
            )

    @property
    def env_keywords(self) -> list[dict[str, Any]]:
        """For each kind of game. The kinds take turns."""
        own = {"scenario": self.scenario, "track": self.track, "seas": self.seas}
        return [own, *({"track": track} for track in self.mix)]

    @property
    def config(self) -> EpisodeConfig:
        return EpisodeConfig.of(**self.env_keywords[0])

    @property
    def origin(self) -> str:
        return f"from imitation of {self.imitate}" if self.imitate else "from scratch"

    def share_done(self, steps: int, seconds: float) -> float:
        return min(1.0, steps / self.steps if self.steps else seconds / (self.minutes * 60))


NAMES = [setting.name for setting in fields(TrainingSettings)]


def _mix(value: object, track: Track) -> tuple[str, ...]:
    if not isinstance(value, list | tuple):
        raise BadInputError(f"mix: expected a list of tracks, not {quoted(value)}")
    others = [track_named(name) for name in value]
    for other in others:
        if other.rules is not track.rules:
            raise BadInputError(f"mix: {other.name} and {track.name} play by different rules")
    return tuple(other.name for other in others)


def layered(*layers: Mapping[str, Any]) -> dict[str, Any]:
    """What was asked for in several places. A later one has the last word."""
    given: dict[str, Any] = {}
    for layer in layers:
        given = _overlaid(given, checks.table(layer, NAMES, "settings"))
    return given


def _overlaid(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """A later budget replaces an earlier one, in whichever unit."""
    for budget in ("minutes", "steps"):
        if budget in over and not (over.get("minutes") or over.get("steps")):
            raise BadInputError(f"{budget}: expected a number above 0")
    replaced = ("minutes", "steps") if "minutes" in over or "steps" in over else ()
    return {name: value for name, value in under.items() if name not in replaced} | over
