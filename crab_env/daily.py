"""The daily dig: one world for each UTC date, the same everywhere."""

from datetime import UTC, date, datetime


def today() -> date:
    return datetime.now(UTC).date()


def daily_seed(day: date) -> int:
    """The date's own digits, such as 20270131, so that any command's --seed can name it."""
    return day.year * 10_000 + day.month * 100 + day.day
