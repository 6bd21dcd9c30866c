"""Which of the companion's moods fits a game."""

from collections.abc import Sequence
from typing import Final

from crab_env.sim import Game
from crab_env.sim.advice import Advice, Hint, Topic
from crab_env.sim.events import Event, Happening

FESTIVAL_UNTIL: Final = 10  # o'clock; then it is back to work

_TOPICS: Final = {
    Topic.OCTOPUS: "raid",
    Topic.RIVAL_LEADS: "order",
    Topic.ORDER: "order",
    Topic.NO_FLAGS_BY_DAY: "scout",
    Topic.TRADER: "trader",
    Topic.CONTRACT_WORTH_TAKING: "contract",
    Topic.CONTRACT_A_STRETCH: "contract",
    Topic.BOOM: "boom",
    Topic.GLUT: "glut",
    Topic.STORM: "storm",
    Topic.SURGE: "surge",
    Topic.REPAIR_NEEDS_METAL: "repair",
    Topic.GAP: "gap",
}
_RESULTS: Final = {
    Happening.RANK: "rank-up",
    Happening.ORDER_FILLED: "order won",
    Happening.CONTRACT_FILLED: "order won",
    Happening.ORDER_MISSED: "order lost",
    Happening.ORDER_LOST: "order lost",
    Happening.CONTRACT_FAILED: "order lost",
    Happening.PEARL: "treasure",
    Happening.CHEST_OPENED: "treasure",
}


def mood_of(game: Game, bottleneck: str = "") -> str:
    """The news, or a moment worth acting out; failing those, the Ledger's bottleneck."""
    advice, hour = Advice(game), game.clock.hour
    for mood, applies in (
        ("raid", advice.topic is Topic.OCTOPUS),
        ("quake", game.quake.on),
        ("festival", game.clock.festival and not game.clock.night and hour < FESTIVAL_UNTIL),
        (_TOPICS.get(advice.topic, ""), advice.topic in _TOPICS),
        ("eel", game.eel.on),
        ("night", 0 <= hour - game.clock.nightfall < 3),
        ("den full", advice.hint is Hint.DEN_FULL and hour % 6 < 2),  # now and then, not all day
    ):
        if applies:
            return mood
    if bottleneck == "rest":
        return "night" if game.clock.night else advice.estimate.bottleneck.name
    return "power" if bottleneck == "engine" else bottleneck or advice.estimate.bottleneck.name


def results_in(events: Sequence[Event]) -> list[str]:
    results = [_RESULTS[event.kind] for event in events if event.kind in _RESULTS]
    overclocked = any(e.kind is Happening.VERB and e.name == "overclock" for e in events)
    return [*results, "overclock"] if overclocked else results
