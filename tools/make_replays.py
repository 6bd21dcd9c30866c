"""Make each challenge's proof again after a change to it: `python -m tools.make_replays`."""

from crab_env.replays import Replay
from crab_env.replays.recording import Recording
from crab_env.replays.verifying import exact_time
from crab_env.scenarios import challenges
from crab_env.scenarios.challenges import Challenge, Medal
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_SECOND

STEP = 2 * TICKS_PER_SECOND
DELAYS = range(0, 20 * TICKS_PER_SECOND, TICKS_PER_SECOND // 2)

# Each challenge's lesson as verbs, taken in turn when allowed. A number waits for that second.
PLANS: dict[str, list[str | int]] = {
    "lopsided_crew": ["retire:drill", "hire:smelter"] * 2 + ["reserve:0"],
    "flat_batteries": ["hire:energy"] * 3 + ["reserve:0"],
    "no_cover": ["hire:smelter", "hire:crusher", "hire:smelter", "hire:crusher", "reserve:0"],
    "worn_out": ["shift:two_eights"],
    "scrambled_line": ["move:stockpile:6", "move:bar_stack:5", "move:crushing_yard:1"],
    "rush_order": ["reserve:12", 150, "reserve:0"],
    "better_tools": ["research:metallurgy", "equip:twin_tongs", "equip:heatproof_tongs"],
    "fine_metal": ["build:dunes", "build:scanner", "build:scanner"],
}


def follow(challenge: Challenge, plan: list[str | int], delay: int) -> Game:
    game, left = challenge.start(), plan.copy()
    game.advance(delay)
    while game.won_at is None and game.clock.ticks < challenge.medal_ticks[Medal.BRONZE]:
        if left and isinstance(left[0], int) and game.clock.seconds >= left[0]:
            del left[0]
        if left and isinstance(left[0], str) and game.do(left[0]) is None:
            del left[0]
        game.advance(STEP)
    return game


def prove(name: str, challenge: Challenge) -> bool:
    """Keep the plan's quickest game. The moment it starts at changes the crew's luck."""
    games = [follow(challenge, PLANS[name], delay) for delay in DELAYS]
    medals = [challenge.medal(game.won_at) for game in games]
    best = min(games, key=lambda game: game.won_at or game.clock.ticks + 1)
    Replay.of(Recording.of(best), "a solution").write(challenges.proof_file(name))
    counts = ", ".join(f"{medals.count(medal)} {medal}" for medal in Medal)
    print(f"{name}: {exact_time(best.won_at or 0)}; of {len(games)} starts, {counts}")
    return Medal.GOLD in medals


def main() -> None:
    built_in = challenges.built_in()
    unproven = [name for name, challenge in built_in.items() if not prove(name, challenge)]
    if unproven:
        raise SystemExit(f"No gold in {', '.join(unproven)}: change its plan or its times")


if __name__ == "__main__":
    main()
