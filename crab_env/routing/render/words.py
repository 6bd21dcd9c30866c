"""What the panels call things, and how they tell what has happened."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from crab_env.kit import i18n
from crab_env.kit.errors import one_line
from crab_env.kit.i18n import N_, NP_, _, duration, listed, ngettext
from crab_env.kit.ui.colours import Colour, rgb
from crab_env.routing.series import Teams, leader, team_scores
from crab_env.routing.sim.events import Event
from crab_env.routing.sim.pieces import GIANT, GOLDEN, VALUES
from crab_env.routing.sim.state import TICKS_PER_SECOND
from crab_env.routing.sim.tides import TIDES


class Headline(NamedTuple):
    icon: str
    title: str
    detail: str  # may have a {name}
    colour: Colour


#: A seat's name until it is given one. Each goes with the seat's shape.
SEAT_NAMES = (
    NP_("a player's name", "Pearl"),
    NP_("a player's name", "Fin"),
    NP_("a player's name", "Sandy"),
    NP_("a player's name", "Gem"),
    NP_("a player's name", "Twinkle"),
    NP_("a player's name", "Coral"),
)
MAP_NAMES = {
    "lagoon": N_("The Lagoon"),
    "small": N_("Pocket Cove"),
    "middle": N_("Shell Bay"),
    "large": N_("Long Strand"),
    "huge": N_("Grand Sands"),
    "ocean": N_("Open Ocean"),
}
#: By kind: a name, and what is special about it.
CRABS = (
    (N_("Common crab"), N_("There are plenty of these.")),
    (N_("Young crab"), N_("Small and quick.")),
    (N_("Giant crab"), N_("Slow, and worth the wait.")),
    (N_("Molting crab"), N_("Lures every crab to your castle.")),
    (N_("Golden crab"), N_("The rarest prize on the beach.")),
    (N_("Sparkling crab"), N_("Sets off a surprise from the tide.")),
)
_GOOD, _BAD, _ODD = rgb("1f8a55"), rgb("c2571a"), rgb("7a4fc4")
HEADLINES = {
    "crab_mania": Headline("🦀", N_("Crab mania!"), N_("Crabs pour out of every burrow."), _GOOD),
    "gull_mania": Headline("🐦", N_("Gull mania!"), N_("Gulls pour out of every burrow."), _BAD),
    "monopoly": Headline("💰", N_("Monopoly!"), N_("{name} takes half of the crabs."), _GOOD),
    "gull_attack": Headline("💥", N_("Gull attack!"), N_("{name} sends gulls at everyone."), _BAD),
    "speed_up": Headline("⚡", N_("Speed up!"), N_("Everything scuttles twice as fast."), _ODD),
    "slow_down": Headline("🐌", N_("Slow down!"), N_("Everything crawls at half speed."), _ODD),
    "fresh_sand": Headline("🌊", N_("Fresh sand!"), N_("A wave takes every signpost."), _ODD),
    "castle_swap": Headline("🏰", N_("Castle swap!"), N_("Look for your new castle."), _ODD),
    "lure": Headline("🎵", N_("Lure!"), N_("Every crab is heading for {name}."), rgb("12808f")),
    "surge": Headline("🌊", N_("The surge!"), N_("The tide is nearly in."), rgb("c9303a")),
}


def seat_name(names: Sequence[str], seat: int) -> str:
    return one_line(names[seat]) if seat < len(names) and names[seat] else _(SEAT_NAMES[seat])


def series_round(number: int, best_of: int) -> str:
    standing = _("Round {number}, best of {rounds}")
    return standing.format(number=number, rounds=best_of) if best_of > 1 else ""


def day_name(day: str) -> str:
    """A date that is kept as 2026-12-21."""
    try:
        return i18n.date(date.fromisoformat(day))
    except ValueError:  # a player may have written it
        return day


def map_name(name: str) -> str:
    """A player's own level keeps the name that they gave it."""
    if day := re.fullmatch(r"daily (\d{4}-\d\d-\d\d)", name):
        return _("Daily arena, {date}").format(date=day_name(day[1]))
    return _(MAP_NAMES[name]) if name in MAP_NAMES else name


def team_name(names: Sequence[str], seats: Sequence[int]) -> str:
    return listed(seat_name(names, seat) for seat in seats)


def verdict(scores: Sequence[int], teams: Teams, names: Sequence[str]) -> str:
    first = leader(team_scores(scores, teams))
    if first is None:
        return _("It's a draw!")
    won = _("{names} win!") if teams[first][1:] else _("{names} wins!")
    return won.format(names=team_name(names, teams[first]))


def clock(ticks: int) -> str:
    return duration(-(-ticks // TICKS_PER_SECOND))


def headline_of(event: Event) -> str | None:
    """Its key in `HEADLINES`, if it earns a banner."""
    return TIDES[event.value] if event.kind == "tide" else "lure" if event.kind == "lure" else None


def is_news(event: Event) -> bool:
    if event.kind == "banked":
        return event.value in (GIANT, GOLDEN)
    if event.kind == "eaten":
        return event.value == GOLDEN
    return event.kind in ("tide", "lure") or (event.kind == "raid" and event.value > 0)


def news(event: Event, names: Sequence[str]) -> str:
    """A sentence, for an event that `is_news`."""
    if event.kind == "eaten":
        return _("A gull got a golden crab!")
    name = seat_name(names, event.seat)
    if key := headline_of(event):
        title, detail = HEADLINES[key].title, HEADLINES[key].detail
        return _(detail if "{name}" in detail else title).format(name=name)
    if event.kind == "raid":
        raid = ngettext(
            "A gull took {count} point from {name}.",
            "A gull took {count} points from {name}.",
            event.value,
        )
        return raid.format(name=name, count=event.value)
    if event.value == GOLDEN:
        golden = _("{name} caught a golden crab: +{points}!")
        return golden.format(name=name, points=VALUES[GOLDEN])
    return _("{name} caught a giant: +{points}.").format(name=name, points=VALUES[GIANT])


def points(count: int) -> str:
    return ngettext("{count:,} point", "{count:,} points", count).format(count=count)
