"""A run's folder. `checkpoint.pt` holds all that resuming needs; the rest is written from it."""

from __future__ import annotations

import csv
import io
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec
import torch
from matplotlib.figure import Figure

from crab_agents.learned import POLICY_FILE
from crab_env import OBSERVATION_NAMES, VERB_NAMES, BadInputError
from crab_env.kit.errors import quoted
from crab_env.kit.storage.files import read_bytes, write_atomically
from crab_training.learning.settings import TrainingSettings

VERSION = 1
CHECKPOINT_FILE = "checkpoint.pt"
MOST_BYTES = 1 << 30


class Evaluation(msgspec.Struct):
    """How the policy stood at one checkpoint. Times are mean minutes to the goal."""

    steps: int
    seconds: float
    training_minutes: float | None  # of the latest training games, while exploring
    minutes: float  # on the validation worlds
    win_rate: float
    greedy: bool  # whether taking the best verb did better than drawing one


class TrainingLog(msgspec.Struct):
    """A run so far."""

    settings: TrainingSettings
    advisor_minutes: float  # on the validation worlds
    # Version 1 of the checkpoint stores them as "marks", and this whole log as "story".
    evaluations: list[Evaluation] = msgspec.field(default_factory=list, name="marks")

    @property
    def best(self) -> Evaluation:
        return min(self.evaluations, key=lambda evaluation: evaluation.minutes)


class Checkpoint(msgspec.Struct):
    log: TrainingLog
    policy: dict[str, Any]
    optimiser: dict[str, Any]
    best_network: bytes


def check_is_new(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = any(not path.name.startswith(".") for path in folder.iterdir())
    except OSError as error:
        raise BadInputError(f"{folder}: it cannot be a run's folder ({error.strerror})") from None
    if taken:
        raise BadInputError(f"{folder} is not empty: add --resume to carry on, or name a new --out")


def holds_run(folder: Path) -> bool:
    return (folder / CHECKPOINT_FILE).is_file()


def save(folder: Path, checkpoint: Checkpoint) -> None:
    log = checkpoint.log
    file = io.BytesIO()
    state = {
        "version": VERSION,
        "names": [VERB_NAMES, OBSERVATION_NAMES],
        "story": msgspec.json.encode(log),
        "policy": checkpoint.policy,
        "optimiser": checkpoint.optimiser,
        "best_network": checkpoint.best_network,
    }
    torch.save(state, file)
    write_atomically(folder / CHECKPOINT_FILE, file.getvalue())
    write_atomically(folder / POLICY_FILE, checkpoint.best_network)
    summary = {
        "version": VERSION,
        "origin": log.settings.origin,
        "best": log.best,
        "advisor_minutes": log.advisor_minutes,
        "settings": asdict(log.settings),
    }
    write_atomically(folder / "run.json", msgspec.json.format(msgspec.json.encode(summary)) + b"\n")
    write_atomically(folder / "progress.csv", _table(log))
    write_atomically(folder / "curve.png", _curve(log))


def load(folder: Path) -> Checkpoint:
    """Read the last checkpoint. It holds only tensors and plain data, and runs no code."""
    path = folder / CHECKPOINT_FILE
    if not holds_run(folder):
        raise BadInputError(f"{folder} holds no run to resume")
    file = io.BytesIO(read_bytes(path, MOST_BYTES))
    try:
        state = torch.load(file, weights_only=True)
    except Exception:  # torch has no one error for a bad file, and its messages suggest unpickling
        raise BadInputError(f"{path}: this is not a whole checkpoint") from None
    try:
        version, names = state.pop("version"), state.pop("names")
        if version != VERSION:
            raise ValueError(f"its version is {quoted(version)}; this crab-env reads {VERSION}")
        if names != [VERB_NAMES, OBSERVATION_NAMES]:
            raise ValueError("it was made for an env with other verbs or observations")
        log = msgspec.json.decode(state.pop("story"), type=TrainingLog)
        log.settings = TrainingSettings.of(asdict(log.settings))
        return Checkpoint(log, **state)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise BadInputError(f"{path}: {error}") from None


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
