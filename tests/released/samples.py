"""Where the release's files are, and what it showed for them."""

import json
from pathlib import Path

RELEASE = Path(__file__).parent / "0.1.0"
ADVISORS_WIN = RELEASE / "home/replays/advisor-seed-0-507546fe.json"


def read_json(path):
    return json.loads(path.read_text("utf-8"))


def expected(name):
    return read_json(RELEASE / "expected" / f"{name}.json")


def code(name):
    return (RELEASE / "codes" / f"{name}.txt").read_text("utf-8")


def narrowed(now, then):
    """Today's data without the keys that have been added since, which break no promise."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: narrowed(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(narrowed, now, then))
    return now


def assert_same_game(game, then):
    now = {
        "seed": game.seed,
        "ticks": game.clock.ticks,
        "won_at": game.won_at,
        "state_hash": game.state_hash(),
        "stats": game.stats(),
    }
    assert narrowed(now, then) == then
