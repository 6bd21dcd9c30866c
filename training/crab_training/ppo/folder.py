"""A run's folder. `checkpoint.pt` holds all that resuming needs; the rest is written from it."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

import msgspec
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from crab_agents.agent_files import CHECKPOINT_FILE, POLICY_FILE
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.interrupts import uninterrupted
from crab_training import run_folder
from crab_training.run_folder import write_derived

VERSION = 1


class Checked(msgspec.Struct):
    """When a policy was evaluated. A game adds how it did."""

    steps: int
    seconds: float


class RunLog(Protocol):
    """A run so far, as a `msgspec.Struct`."""

    settings: Any

    @property
    def evaluations(self) -> Sequence[Checked]: ...

    def names(self) -> list[list[str]]:
        """Of the env's actions and observations, which a checkpoint must share."""

    def summary(self) -> dict[str, Any]:
        """For `run.json`."""

    def plot(self, axes: Axes, steps: list[float]) -> None:
        """Draw the evaluations, at these millions of steps."""


Log = TypeVar("Log", bound=RunLog)


@dataclass
class Checkpoint(Generic[Log]):
    log: Log
    policy: dict[str, Any]
    optimiser: dict[str, Any]
    best_network: bytes
    pool: Sequence[bytes] = ()  # the past networks that self-play meets


def save(folder: Path, checkpoint: Checkpoint[Any]) -> None:
    state = {**vars(checkpoint), "version": VERSION, "names": checkpoint.log.names()}
    state["story"] = msgspec.json.encode(state.pop("log"))
    with uninterrupted():
        run_folder.write_checkpoint(folder, state)
        write_from(folder, checkpoint)


def write_from(folder: Path, checkpoint: Checkpoint[Any]) -> None:
    log: RunLog = checkpoint.log
    write_derived(folder / POLICY_FILE, checkpoint.best_network)
    summary = {
        "version": VERSION,
        "origin": log.settings.origin,
        **log.summary(),
        "settings": asdict(log.settings),
    }
    write_derived(folder / "run.json", msgspec.json.format(msgspec.json.encode(summary)) + b"\n")
    write_derived(folder / "progress.csv", _table(log))
    write_derived(folder / "curve.png", _curve(log))


def load(folder: Path, kind: type[Log]) -> Checkpoint[Log]:
    state = run_folder.read_checkpoint(folder)
    try:
        version, names = state.pop("version"), state.pop("names")
        if version != VERSION:
            raise ValueError(f"its version is {quoted(version)}; this crab-env reads {VERSION}")
        log = _log(state.pop("story"), kind)
        if names != log.names():
            raise ValueError("it was made for an env with other verbs or observations")
        if not log.evaluations:
            raise ValueError("it has no history")
        return Checkpoint(log, **state)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise BadInputError(f"{folder / CHECKPOINT_FILE}: {error}") from None


def _log(story: bytes, kind: type[Log]) -> Log:
    try:
        log = msgspec.json.decode(story, type=kind)
    except msgspec.ValidationError as error:
        raise ValueError(f"it is not a run of this game ({error})") from None
    log.settings = log.settings.of(asdict(log.settings))
    return log


def _table(log: RunLog) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(log.evaluations[0].__struct_fields__)
    writer.writerows(msgspec.structs.astuple(evaluation) for evaluation in log.evaluations)
    return text.getvalue().encode()


def _curve(log: RunLog) -> bytes:
    figure = Figure(figsize=(7, 4), layout="tight")
    axes = figure.subplots()
    log.plot(axes, [evaluation.steps / 1e6 for evaluation in log.evaluations])
    axes.set(xlabel="million steps")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=110)
    return file.getvalue()
