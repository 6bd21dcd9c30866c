"""The files of parameters that scripted players play by: reading one, and those that ship."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from crab_agents.achiever import Achiever, AchieverPlaybook
from crab_agents.expert import Expert
from crab_agents.playbook import Playbook, read_playbook, shipped_playbook
from crab_agents.protocol import Agent
from crab_agents.sea_expert import SeaExpert
from crab_agents.sea_playbook import SeaPlaybook
from crab_agents.shopping_list import FixedPlan, ShoppingList
from crab_env import BadInputError
from crab_env.kit import checks
from crab_env.kit.storage import versioned
from crab_env.kit.storage.files import read_table
from crab_env.scenarios.tracks import TRACKS

AnyBook = Playbook | SeaPlaybook | FixedPlan

TUNED = ("shopping_list", "expert")
FOLDER = Path(__file__).with_name("playbooks")
KINDS: dict[str, type[SeaPlaybook | FixedPlan]] = {
    "expert": SeaPlaybook,
    "achiever": AchieverPlaybook,
    "shopping_list": FixedPlan,
}
# The tracks that play by another's book.
BORROWED = {
    ("shopping_list", "classic"): "sprint",
    ("shopping_list", "expedition"): "seas",
    ("shopping_list", "achievements"): "sprint",
}


def read_book(path: Path) -> AnyBook:
    """One that names no `agent` is the expert's, for rules 0."""
    table = read_table(path)
    if "agent" not in table:
        return read_playbook(path)
    try:
        agent = checks.name(table["agent"], KINDS, "agent")
        fields = {key: value for key, value in table.items() if key != "agent"}
        return versioned.convert(fields, KINDS[agent]).checked()
    except BadInputError as error:
        raise BadInputError(f"{path}: not a playbook: {error}") from None


@cache
def shipped_book(agent: str, track: str) -> AnyBook:
    if (agent, track) == ("expert", "classic"):
        return shipped_playbook()
    return read_book(FOLDER / f"{agent}-{BORROWED.get((agent, track), track)}.json")


def player_of(book: AnyBook, track: str) -> Agent:
    """Raises `BadInputError` if the book is for other rules than the track's."""
    if isinstance(book, FixedPlan):
        return ShoppingList(book)
    version = 0 if isinstance(book, Playbook) else 1
    if TRACKS[track].rules.version != version:
        raise BadInputError(f"this playbook is for rules {version}, unlike the {track} track")
    if isinstance(book, Playbook):
        return Expert(book)
    return Achiever(book) if isinstance(book, AchieverPlaybook) else SeaExpert(book)


def shipped_player(agent: str, track: str) -> Agent:
    return player_of(shipped_book(agent, track), track)
