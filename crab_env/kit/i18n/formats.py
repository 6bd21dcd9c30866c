"""Figures, lists and dates that stand alone. Inside a message, `{n:,}` is local already."""

import datetime
from collections.abc import Iterable

from crab_env.kit.i18n.catalogues import SOURCE_LANGUAGE
from crab_env.kit.i18n.messages import _, language, local


def number(value: float, signed: bool = False) -> str:
    """1,234, to the nearest whole one."""
    return decimal(value, 0, signed)


def decimal(value: float, places: int = 1, signed: bool = False) -> str:
    """1,234.5"""
    return local(value, f"{'+' * signed},.{places}f")


def percent(share: float, places: int = 0, signed: bool = False) -> str:
    """25%, for 0.25."""
    return local(share, f"{'+' * signed},.{places}%")


def money(credits: float) -> str:
    sign = "−" if credits < 0 else ""
    return sign + _("${amount:,.0f}").format(amount=abs(credits))


def duration(seconds: int) -> str:
    """21:07, or 1:02:30 past the hour, as a stopwatch has it in every language."""
    minutes, seconds = divmod(seconds, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def _locale() -> str:
    return "en_GB" if language() == SOURCE_LANGUAGE else language()


def listed(items: Iterable[str], either: bool = False) -> str:
    """Pearl, Fin and Gem; or with `either`, Pearl, Fin or Gem."""
    from babel.lists import format_list

    return format_list(list(items), "or" if either else "standard", _locale())


def weekday(day: datetime.date) -> str:
    """Mon 21"""
    from babel.dates import format_skeleton

    return format_skeleton("Ed", day, locale=_locale())


def date(day: datetime.date) -> str:
    """21 Dec 2026"""
    from babel.dates import format_date

    return format_date(day, "medium", _locale())


def date_and_time(moment: datetime.datetime) -> str:
    """21 Dec 2026 18:30"""
    return f"{date(moment)} {moment:%H:%M}"
