"""A run's folder. `checkpoint.pt` holds all that resuming needs; the rest is written from it."""

from __future__ import annotations

import csv
import io
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec
from matplotlib.figure import Figure

from crab_agents.agent_files import CHECKPOINT_FILE, POLICY_FILE
from crab_env import BadInputError
from crab_env.kit.errors import quoted
from crab_env.kit.interrupts import uninterrupted
from crab_env.observation import observation_names
from crab_training import run_folder
from crab_training.learning.settings import TrainingSettings
from crab_training.run_folder import write_derived

VERSION = 1


class Evaluation(msgspec.Struct):
    """How the policy stood at one checkpoint. Times are mean minutes to the goal."""

    steps: int
    seconds: float
    training_minutes: float | None  # of the latest training games, while exploring
    minutes: float  # on the validation worlds
    win_rate: float
    greedy: bool  # whether taking the best verb did better than drawing one
    way_made: float = 1.0  # which ranks those that win nothing


class TrainingLog(msgspec.Struct):
    """A run so far."""

    settings: TrainingSettings
    advisor_minutes: float  # on the validation worlds
    # Version 1 of the checkpoint stores them as "marks", and this whole log as "story".
    evaluations: list[Evaluation] = msgspec.field(default_factory=list, name="marks")

    @property
    def best(self) -> Evaluation:
        return min(self.evaluations, key=lambda each: (each.minutes, -each.way_made))


class Checkpoint(msgspec.Struct):
    log: TrainingLog
    policy: dict[str, Any]
    optimiser: dict[str, Any]
    best_network: bytes


def save(folder: Path, checkpoint: Checkpoint) -> None:
    log = checkpoint.log
    state = {
        "version": VERSION,
        "names": _names(log.settings),
        "story": msgspec.json.encode(log),
        "policy": checkpoint.policy,
        "optimiser": checkpoint.optimiser,
        "best_network": checkpoint.best_network,
    }
    with uninterrupted():
        run_folder.write_checkpoint(folder, state)
        write_from(folder, checkpoint)


def write_from(folder: Path, checkpoint: Checkpoint) -> None:
    log = checkpoint.log
    write_derived(folder / POLICY_FILE, checkpoint.best_network)
    summary = {
        "version": VERSION,
        "origin": log.settings.origin,
        "best": log.best,
        "advisor_minutes": log.advisor_minutes,
        "settings": asdict(log.settings),
    }
    write_derived(folder / "run.json", msgspec.json.format(msgspec.json.encode(summary)) + b"\n")
    write_derived(folder / "progress.csv", _table(log))
    write_derived(folder / "curve.png", _curve(log))


def load(folder: Path) -> Checkpoint:
    state = run_folder.read_checkpoint(folder)
    try:
        version, names = state.pop("version"), state.pop("names")
        if version != VERSION:
            raise ValueError(f"its version is {quoted(version)}; this crab-env reads {VERSION}")
        log = msgspec.json.decode(state.pop("story"), type=TrainingLog)
        log.settings = TrainingSettings.of(asdict(log.settings))
        if names != _names(log.settings):
            raise ValueError("it was made for an env with other verbs or observations")
        if not log.evaluations:
            raise ValueError("it has no history")
        return Checkpoint(log, **state)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise BadInputError(f"{folder / CHECKPOINT_FILE}: {error}") from None


def _names(settings: TrainingSettings) -> list[list[str]]:
    rules = settings.config.rules
    return [rules.verb_names, observation_names(rules)]


def _table(log: TrainingLog) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(Evaluation.__struct_fields__)
    writer.writerows(msgspec.structs.astuple(evaluation) for evaluation in log.evaluations)
    return text.getvalue().encode()


def _curve(log: TrainingLog) -> bytes:
    figure = Figure(figsize=(7, 4), layout="tight")
    axes = figure.subplots()
    steps = [evaluation.steps / 1e6 for evaluation in log.evaluations]
    exploring = [evaluation.training_minutes or float("nan") for evaluation in log.evaluations]
    axes.plot(steps, exploring, color="#9fb0b8", label="training worlds, exploring")
    axes.plot(
        steps, [m.minutes for m in log.evaluations], "o-", color="#0b5f7f", label="validation"
    )
    axes.axhline(log.advisor_minutes, color="#e8613f", linestyle="--", label="advisor")
    axes.set(xlabel="million steps", ylabel="minutes to the goal")
    title = f"Learning {log.settings.origin}: best {log.best.minutes:.2f} minutes"
    axes.set_title(title, parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=110)
    return file.getvalue()
