"""The measured Ledger: what each stage did in the last minute, and where the rest went."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from crab_env.diagnosis.line import Line
from crab_env.diagnosis.model import MAKERS, forecast
from crab_env.diagnosis.rounds import rounds
from crab_env.sim import Game, timesheet
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.ledger import STAGES
from crab_env.sim.money.riser import INTERVAL_TICKS
from crab_env.sim.roles import Role
from crab_env.sim.upgrades import ENGINE, RISER

# Why a stage made less than it could: each cause's columns of the timesheet.
CAUSES = {
    **{loss: (loss,) for loss in timesheet.LOSSES},
    "asleep": ("asleep",),
    "held": ("held",),
    "blocked": ("blocked",),
    "starved": ("starved",),
    "spare": ("helping", "hauling", "idle"),  # it had no work of its own
}
WAITING = ("blocked", "starved", "spare")
STAFFED = {stage.name: stage.role for stage in STAGES if stage.name != "riser"}
BOTTLENECKS = (*(stage.name for stage in STAGES), "engine", "rest")
NOTICEABLE = 0.04  # of what is possible


class Lost(NamedTuple):
    cause: str
    ingots: float  # a minute


class Reading(NamedTuple):
    """In ingots' worth a minute. What it did and what it lost add up to what was possible."""

    name: str
    possible: float
    did: float
    lost: tuple[Lost, ...]  # the largest first


class Upkeep(NamedTuple):
    name: str
    busy: float  # the share of its bots' waking time
    lost: float  # the share of the line's pace that its trouble took


class Ledger(NamedTuple):
    stages: tuple[Reading, ...]  # down the line, to the riser
    upkeep: tuple[Upkeep, ...]  # power, repair and maintenance
    possible: float  # through the narrowest stage
    sold: float
    causes: tuple[str, ...]  # of the difference, the largest first: of `CAUSES`, or "waiting"
    bottleneck: str  # of `BOTTLENECKS`
    gain: float  # the share of the income that relieving it would add


def last_minute(game: Game, role: Role) -> dict[str, float]:
    """A role's row of the timesheet, in seconds a minute."""
    sheet = game.timesheet
    scale = timesheet.PAGES_A_MINUTE / max(1, len(sheet.pages))
    row = sheet.last_minute[role.index * timesheet.COLUMNS :]
    return {
        name: cell * scale / (timesheet.HUNDREDTHS if name in timesheet.LOSSES else 1)
        for name, cell in zip(timesheet.STATES + timesheet.LOSSES, row, strict=False)
    }


def read_ledger(game: Game) -> Ledger:
    line = Line.of(game)
    rows = {name: last_minute(game, role) for name, role in STAFFED.items()}
    seconds = rounds(line).seconds
    stages = [_reading(role.name, rows[role.name], seconds[role.index]) for role in MAKERS]
    sold = float(game.riser.sales(game.clock.ticks, 1))
    sales = TICKS_PER_MINUTE / INTERVAL_TICKS[game.level(RISER)]
    stages.append(Reading("riser", sales, sold, (Lost("starved", max(0.0, sales - sold)),)))

    whole: Counter[str] = Counter()
    for role in MAKERS:
        whole.update(rows[role.name])
    time = max(1.0, sum(whole[state] for state in timesheet.STATES))
    shares = {cause: whole[cause] / time for cause in CAUSES if cause not in WAITING}
    upkeep = tuple(
        Upkeep(name, busy_share(rows[name]), shares[trouble])
        for name, trouble in (("power", "flat"), ("repair", "broken"), ("maintenance", "limp"))
    )
    # Any idle crab hauls, so the haulers' own count is no ceiling.
    possible = max(sold, min(stage.possible for stage in stages if stage.name != "hauler"))
    missing = 1 - sold / possible if possible else 0.0
    shares["waiting"] = missing - sum(shares.values())
    causes = [cause for cause, share in Counter(shares).most_common() if share >= NOTICEABLE]
    gains = reliefs(line)
    bottleneck = max(gains, key=gains.__getitem__)
    shown = tuple(causes) if missing >= NOTICEABLE else ()
    return Ledger(tuple(stages), upkeep, possible, sold, shown, bottleneck, gains[bottleneck])


def busy_share(row: dict[str, float]) -> float:
    awake = sum(row[state] for state in timesheet.STATES) - row["asleep"]
    return (row["working"] + row["walking"] + row["held"]) / awake if awake else 0.0


def time_spent(row: Mapping[str, float]) -> dict[str, float]:
    """A row of the timesheet as "useful" and `CAUSES`, which add up to the role's whole time."""
    own = row["working"] + row["walking"]
    at_own_job = own / max(1.0, own + row["helping"] + row["hauling"])  # the rest counts as spare
    slowed = {loss: row[loss] * at_own_job for loss in timesheet.LOSSES}
    lost = {cause: sum(row[column] for column in CAUSES[cause]) for cause in CAUSES}
    return {"useful": max(0.0, own - sum(slowed.values())), **lost, **slowed}


def _reading(name: str, row: dict[str, float], seconds: float) -> Reading:
    ingots = {use: time / seconds for use, time in time_spent(row).items()}
    lost = [Lost(cause, ingots[cause]) for cause in CAUSES if ingots[cause]]
    lost.sort(key=lambda each: -each.ingots)
    return Reading(name, sum(ingots.values()), ingots["useful"], tuple(lost))


def reliefs(line: Line) -> dict[str, float]:
    """What each relief would add to the income, as a share: a crab, a level, or night naps."""
    lines = {name: line.with_crab(role) for name, role in STAFFED.items()}
    for upgrade in (RISER, ENGINE):
        if line.level(upgrade) < len(upgrade.costs):
            lines[upgrade.name] = line.with_level(upgrade)
    lines["rest"] = line.rested()
    now = max(1.0, forecast(line).income)
    return {name: forecast(after).income / now - 1 for name, after in lines.items()}
