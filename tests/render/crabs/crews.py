"""Games to watch crabs in."""

from crab_env.sim import Scenario, new_game

FULL_CREW = {
    "scout": 4,
    "drill": 7,
    "hauler": 6,
    "crusher": 4,
    "smelter": 7,
    "energy": 4,
    "repair": 2,
    "maintenance": 2,
}


def busy_game(seed=1, seconds=20):
    """Thirty-six crabs at work."""
    game = new_game(seed, Scenario(crew=FULL_CREW, upgrades={"den": 5, "dunes": 2, "engine": 2}))
    game.advance(seconds * 60)
    game.listen()
    return game


def crew_of(seed=1, **crew):
    """A few crabs on bare sand, with nothing to haul."""
    game = new_game(seed, Scenario(crew=crew))
    game.field.nodules.clear()
    game.listen()
    return game
