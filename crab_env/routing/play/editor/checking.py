"""Whether a level can be played and won, in words for its maker."""

from typing import NamedTuple

from crab_env.kit.i18n import _, ngettext
from crab_env.kit.incremental import Incremental
from crab_env.routing.levels.arenas import has_room
from crab_env.routing.levels.level import Level
from crab_env.routing.levels.solving import GaveUpError, most_posts, solving
from crab_env.routing.sim.layout import Placement
from crab_env.routing.sim.terrain import SEATS


class Verdict(NamedTuple):
    sound: bool
    words: str
    solution: tuple[Placement, ...] = ()


def seats_of(level: Level) -> int:
    """How many can play an arena."""
    return max(seats for seats in range(SEATS + 1) if has_room(level, seats))


def lack(level: Level) -> str:
    """What it must have before it can be played at all."""
    if level.kind == "arena":
        if seats_of(level) < 2:
            return _("An arena needs castles for the first two players.")
        return (
            "" if level.spawners or level.crabs else _("Add a burrow for the crabs to come from.")
        )
    if not level.crabs and not level.spawners:
        return _("Add a crab, or a burrow.")
    if not level.owners and level.goal != "survive":
        return _("Add a castle for the crabs to go to.")
    return ""


def checking(level: Level) -> Incremental[Verdict]:
    if missing := lack(level):
        return Verdict(False, missing)
    if level.kind == "arena":
        seats = seats_of(level)
        ready = ngettext(
            "It is ready for {count} player.", "It is ready for up to {count} players.", seats
        )
        return Verdict(True, ready.format(count=seats))
    try:
        posts = yield from solving(level)
    except GaveUpError:
        return Verdict(False, _("This is too hard for the solver. Win a playtest to prove it."))
    if posts is None:
        return Verdict(False, _("There is no way to win. Allow more signposts, or clear a path."))
    if not posts:
        return Verdict(False, _("It wins by itself, with no signposts at all."))
    count = len(posts)
    if count < most_posts(level):
        words = ngettext(
            "It can be won with only {count} signpost.",
            "It can be won with only {count} signposts.",
            count,
        )
    else:
        words = ngettext(
            "It can be won, and it needs its {count} signpost.",
            "It can be won, and it needs all {count} signposts.",
            count,
        )
    return Verdict(True, words.format(count=count), tuple(posts))
