"""The 32 achievements. Each is earned when one lifetime figure reaches its goal."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from crab_env.kit.i18n import N_


class Achievement(NamedTuple):
    figure: str
    goal: int
    icon: str
    title: str
    description: str


ACHIEVEMENTS: Final = tuple(
    Achievement(*row)
    for row in [
        ("puzzles", 1, "💡", N_("This Way, Please"), N_("Solve a puzzle.")),
        ("puzzles", 20, "🔍", N_("Beachcomber"), N_("Solve 20 puzzles.")),
        ("puzzles", 50, "🗺", N_("Pathfinder"), N_("Solve 50 puzzles.")),
        ("puzzles", 82, "🎓", N_("Every Last Crab"), N_("Solve all 82 puzzles.")),
        ("challenges", 1, "⏰", N_("Beat the Tide"), N_("Win a timed challenge.")),
        ("challenges", 8, "⚓", N_("Old Salt"), N_("Win all eight timed challenges.")),
        ("levels_saved", 1, "🔨", N_("Bucket and Spade"), N_("Save a level of your own.")),
        ("levels_proved", 1, "✅", N_("It Can Be Done"), N_("Have the solver prove your puzzle.")),
        ("codes", 1, "🎁", N_("Message in a Bottle"), N_("Copy the code of a level or a round.")),
        ("rounds", 1, "🌊", N_("Wet Feet"), N_("Play a round to its end.")),
        ("rounds", 50, "☀", N_("Sunburnt"), N_("Play 50 rounds.")),
        ("wins", 1, "🚩", N_("Top of the Dune"), N_("Win a round.")),
        ("wins", 25, "👑", N_("Ruler of the Beach"), N_("Win 25 rounds.")),
        ("fierce_wins", 1, "💪", N_("Who's Fierce Now?"), N_("Win against a fierce bot.")),
        ("full_rounds", 1, "🎉", N_("Beach Party"), N_("Play a round with six seats.")),
        ("team_wins", 1, "🤝", N_("Claw in Claw"), N_("Win a round as a team.")),
        ("series_wins", 1, "🏆", N_("Spring Tide"), N_("Win a series.")),
        ("comebacks", 1, "📈", N_("Turn the Tide"), N_("Win from behind during the surge.")),
        ("unraided_wins", 1, "😇", N_("Not a Feather"), N_("Win with no points lost to gulls.")),
        ("best_score", 50, "🏰", N_("Fit for a King Crab"), N_("Finish a round with 50 points.")),
        ("best_score", 150, "💎", N_("No More Room"), N_("Finish a round with 150 points.")),
        ("crabs", 100, "🦀", N_("Come On In"), N_("Bring 100 crabs home in versus.")),
        ("crabs", 2500, "🏠", N_("Grand Hotel"), N_("Bring 2,500 crabs home in versus.")),
        ("giants", 25, "🦞", N_("Heavy Lifting"), N_("Bring 25 giant crabs home.")),
        ("goldens", 1, "🌟", N_("All That Glitters"), N_("Bring a golden crab home.")),
        ("most_kinds", 6, "🐚", N_("One of Each"), N_("Bring all six kinds home in one round.")),
        ("lures", 10, "🎵", N_("Pied Piper"), N_("Start ten lures.")),
        ("tides", 10, "✨", N_("Full of Surprises"), N_("Set off ten tide events.")),
        ("raids", 25, "🐦", N_("Bird Feeder"), N_("Be raided by 25 gulls.")),
        ("posts", 1000, "➡", N_("Sign Painter"), N_("Plant 1,000 signposts in versus.")),
        ("days", 5, "🌙", N_("Regular Visitor"), N_("Play the daily arena on five days.")),
        ("replays", 1, "👀", N_("Once More, Slowly"), N_("Watch a replay to its end.")),
    ]
)


def earned(figures: Mapping[str, int]) -> list[Achievement]:
    return [each for each in ACHIEVEMENTS if figures.get(each.figure, 0) >= each.goal]
