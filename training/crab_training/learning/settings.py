"""Everything that can be set about a training run."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from crab_env import BadInputError
from crab_env.episode import EpisodeConfig
from crab_env.kit.errors import quoted
from crab_env.kit.processes import usable_cores
from crab_env.observation import observation_names
from crab_env.scenarios.loading import load_scenario, scenario_table
from crab_env.scenarios.tracks import Track, track_named
from crab_training.ppo.settings import RunSettings, setting

CHOICES = {  # the first of each is the default
    "device": ("cpu", "cuda"),
    "optimiser": ("adam", "soap"),
    "divergence": ("reverse", "forward"),
}


@dataclass(frozen=True)
class TrainingSettings(RunSettings):
    # How long. Rates fall to nothing over this budget, so give just one of the two.
    minutes: float = setting(0.0, 0, 100_000)  # on the clock
    steps: int = setting(0, 0, 10**12)
    seed: int = setting(0, 0, 2**32 - 1)
    scenario: dict[str, Any] = field(default_factory=dict)
    track: str = "classic"
    seas: str | None = None
    mix: tuple[str, ...] = ()  # more tracks, as they come, that share the games with `track`

    # Where to start: an AGENT, or arrays from `crab replay export`. Empty for from scratch.
    imitate: str = ""
    imitation_games: int = setting(400, 1, 100_000)
    imitation_rounds: int = setting(1, 1, 100)
    imitation_epochs: int = setting(12, 1, 1000)
    curiosity: float = setting(0.03, 0, 1)  # the share of the starting odds kept by the imitator
    critic_head_start: int = setting(300_000, 0, 10**9)  # steps before an imitator may change
    routines: int = setting(0, 0, 10**6)  # that are raced first, from scratch
    weights: str = ""  # or these, as they are: `learned`, a run's folder or a weights file

    # PPO.
    width: int = setting(128, 8, 2048)  # of the two hidden layers
    critic_width: int = setting(0, 0, 2048)  # 0 for the same
    envs: int = setting(128, 1, 4096)
    rollout: int = setting(96, 2, 4096)  # steps of each env between updates
    batch: int = setting(2048, 2, 2**20)
    epochs: int = setting(2, 1, 100)
    optimiser: str = "adam"
    learning_rate: float = setting(1e-3, 0, 1)
    critic_haste: float = setting(1.0, 0.01, 100)  # times that, for the critic
    discount: float = setting(0.998, 0, 1)
    gae_lambda: float = setting(0.95, 0, 1)
    clip: float = setting(0.2, 0.001, 1)
    exploration: float = setting(0.003, 0, 10)  # the pull back toward the starting odds
    divergence: str = "reverse"  # the KL that it weighs

    # Checkpoints and cores. These change how often and how fast, not what is learned.
    checkpoint_seconds: float = setting(60.0, 0, 100_000)
    validation_worlds: int = setting(64, 1, 4096)
    workers: int = setting(0, 0, 1024)  # 0 for every core
    device: str = "cpu"  # the learner's; games are played on the cores either way

    @classmethod
    def _checked_for_the_game(cls, values: dict[str, Any]) -> dict[str, Any]:
        track = track_named(values.get("track", cls.track))
        if values.get("routines") and (values.get("imitate") or not track.rules.version):
            raise BadInputError("routines: it is for a run from scratch, under rules 1")
        if not isinstance(weights := values.get("weights", ""), str):
            raise BadInputError(f"weights: expected `learned` or a path, not {quoted(weights)}")
        if weights and (values.get("imitate") or values.get("routines")):
            raise BadInputError("weights: they are a start of their own, so give no other")
        for name, choices in CHOICES.items():
            if (given := values.get(name, choices[0])) not in choices:
                raise BadInputError(f"{name}: expected {' or '.join(choices)}, not {quoted(given)}")
        usual = track.scenario(values.get("seas"))
        scenario = load_scenario(values.get("scenario", {}), track.rules, usual)
        return values | {
            "scenario": scenario_table(scenario, usual),
            "track": track.name,
            "seas": values.get("seas") and usual.seas,
            "mix": _mix(values.get("mix", cls.mix), track),
        }

    @property
    def imitates(self) -> bool:
        return bool(self.imitate or self.routines or self.weights)

    @property
    def source(self) -> str:
        """The teacher or the weights that it starts from, if any."""
        return self.imitate or self.weights

    @property
    def origin(self) -> str:
        if self.weights:
            return f"from the weights of {self.weights}"
        return super().origin + (", with a routine found by trial" if self.routines else "")

    @property
    def cores(self) -> int:
        return self.workers or usable_cores()

    @property
    def bytes_a_step(self) -> int:
        """A rollout is held by the players, on its way, and by the learner."""
        rules = self.config.rules
        return 3 * (4 * len(observation_names(rules)) + len(rules.verbs))

    @property
    def env_keywords(self) -> list[dict[str, Any]]:
        """For each kind of game. The kinds take turns."""
        own = {"scenario": self.scenario, "track": self.track, "seas": self.seas}
        return [own, *({"track": track} for track in self.mix)]

    @property
    def config(self) -> EpisodeConfig:
        return EpisodeConfig.of(**self.env_keywords[0])


def _mix(value: object, track: Track) -> tuple[str, ...]:
    if not isinstance(value, list | tuple):
        raise BadInputError(f"mix: expected a list of tracks, not {quoted(value)}")
    others = [track_named(name) for name in value]
    for other in others:
        if other.rules is not track.rules:
            raise BadInputError(f"mix: {other.name} and {track.name} play by different rules")
    return tuple(other.name for other in others)
