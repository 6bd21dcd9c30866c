"""The daily dig: one world for each UTC date, the same everywhere."""

from datetime import UTC, date, datetime

from crab_env.replays.recording import Recording
from crab_env.sim import Career


def today() -> date:
    return datetime.now(UTC).date()


def daily_seed(day: date) -> int:
    """The date's own digits, such as 20270131, so that any command's --seed can name it."""
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(recording: Recording) -> date | None:
    """The day whose dig this game's world is, if any."""
    if recording.scenario or recording.career != Career() or len(str(recording.seed)) != 8:
        return None
    try:
        return date.fromisoformat(str(recording.seed))
    except ValueError:
        return None
