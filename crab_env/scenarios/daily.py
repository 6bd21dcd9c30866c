"""The daily dig: one world for each UTC date, the same everywhere."""

from datetime import UTC, date, datetime

from crab_env.scenarios.rules import PLAYERS_RULES
from crab_env.scenarios.tracks import TRACKS
from crab_env.sim import Career, Game, new_game
from crab_env.sim.rules import Rules


def today() -> date:
    return datetime.now(UTC).date()


def daily_seed(day: date) -> int:
    """The date's own digits, such as 20270131, so that any command's --seed can name it."""
    return day.year * 10_000 + day.month * 100 + day.day


def daily_game(day: date, rules: Rules = PLAYERS_RULES) -> Game:
    """The sea of the day is the one that its seed draws on the seas track."""
    return new_game(daily_seed(day), TRACKS["seas"].usual if rules.has_seas else None, rules=rules)


def day_of(game: Game) -> date | None:
    """The day whose dig this game is under its own rules, if any."""
    if game.career != Career() or len(str(game.seed)) != 8:
        return None
    try:
        day = date.fromisoformat(str(game.seed))
    except ValueError:
        return None
    return day if game.scenario == daily_game(day, game.rules).scenario else None
