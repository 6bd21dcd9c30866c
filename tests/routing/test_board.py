import copy
import pickle
import random
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import crab_env
from crab_env.routing import Board, Level, arena
from crab_env.routing.sim import COMPILED
from crab_env.routing.sim.layout import PostRule, StartingCrab, StartingGull
from crab_env.routing.sim.pieces import VALUES
from crab_env.routing.sim.rules import RULES_1, UNHASHED
from crab_env.routing.sim.terrain import SAND
from tests.routing.levels import EXAMPLE, open_level, random_actions, random_level


def played(level, seed, ticks):
    luck, board = random.Random(seed), Board(level)
    for _ in range(ticks):
        board.tick(random_actions(luck, board))
    return board


def check_invariants(board, events):
    assert board.spawned == len(board.crabs) + board.eaten + sum(board.banked)
    for creatures in (board.crabs, board.gulls):
        numbers = [each.id for each in creatures]
        assert numbers == sorted(set(numbers))
        assert all(0 <= each.progress < 256 for each in creatures)
    assert all(board.glyph(crab.x, crab.y) != "#" for crab in board.crabs)
    assert all(gull.flying or board.glyph(gull.x, gull.y) not in "#K" for gull in board.gulls)
    tiles = [post.y * board.width + post.x for post in board.posts]
    assert len(set(tiles)) == len(tiles)
    assert all(board.tiles[tile] == SAND for tile in tiles)
    assert all([post.seat for post in board.posts].count(seat) <= board.cap for seat in range(6))
    assert not board.evicts or all(board.ticks - post.placed <= 300 for post in board.posts)
    scores = list(board.level.scores)
    for event in events:
        if event.kind in ("banked", "monopolised"):
            scores[event.seat] += VALUES[event.value]
        elif event.kind == "raid":
            scores[event.seat] -= event.value
    assert board.scores == scores
    assert min(scores) >= 0


def test_the_invariants_hold_under_random_play():
    luck = random.Random(0)
    kinds = set()
    levels = [random_level(luck, 7, 0.7) for _ in range(150 if COMPILED else 20)]
    for level in [*levels, arena("ocean", 6), arena("lagoon", 4)]:
        board = Board(level)
        events = board.listen()
        for tick in range(900):
            board.tick(random_actions(luck, board))
            if tick % 23 == 0:
                check_invariants(board, events)
        kinds |= {event.kind for event in events}
    assert {"raid", "eaten", "lure", "tide", "broken", "evicted", "expired", "landed"} <= kinds


def test_a_round_of_rules_1_has_its_pinned_hash():
    assert (
        played(arena("ocean", 6, seed=3), 0, 5400).state_hash()
        == "2847e32bf3b69ce138063fffff1d1bdb"
    )


@pytest.mark.skipif(not COMPILED, reason="needs a build")
def test_a_build_that_is_older_than_its_source_is_refused(tmp_path):
    shutil.copytree(Path(crab_env.__file__).parent, tmp_path / "crab_env")
    with (tmp_path / "crab_env/routing/sim/gulls.py").open("a") as source:
        source.write("# an edit\n")
    code = "import crab_env.routing"
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert "crab_env/routing/sim has changed since it was compiled" in run.stderr


@pytest.mark.skipif(not COMPILED, reason="compares the two")
def test_the_hash_is_the_same_compiled_or_not(tmp_path):
    ignored = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "*.?tf")
    shutil.copytree(Path(crab_env.__file__).parent, tmp_path / "crab_env", ignore=ignored)
    code = (
        f"import sys; sys.path.append({str(Path(__file__).parents[2])!r})\n"
        "from tests.routing.test_board import COMPILED, hashes; print(COMPILED, hashes())"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout.strip() == f"False {hashes()}", run.stderr


def hashes():
    luck = random.Random(4)
    levels = [arena("huge", 6, 2**64 - 1), *(random_level(luck, 7, 0.8) for _ in range(10))]
    return [played(level, 1, 1200).fork(7).state_hash() for level in levels]


def test_every_attribute_is_hashed_or_declared_unhashed():
    board = played(arena(seats=4), 0, 250)
    for part in (board, board.luck, board.crabs[0], board.gulls[0], board.posts[0]):
        kind = type(part).__name__
        names = getattr(part, "__mypyc_attrs__", None) or vars(part)
        assert sorted(names) == sorted(RULES_1.hashed[kind] + UNHASHED.get(kind, "").split())


@pytest.mark.parametrize(
    "copied",
    [Board.clone, copy.copy, copy.deepcopy, lambda board: pickle.loads(pickle.dumps(board))],
)
def test_a_copy_plays_on_as_its_source_would_and_leaves_it_alone(copied):
    luck = random.Random(5)
    for _ in range(25):
        board = played(random_level(luck, 7, 0.8), 0, luck.randrange(400))
        before, twin = board.state_hash(), copied(board)
        assert twin.state_hash() == before
        actions = random_actions(luck, board, 1)
        twin.tick(actions)
        twin.advance(300)
        assert board.state_hash() == before
        board.tick(actions)
        board.advance(300)
        assert twin.state_hash() == board.state_hash()


def test_a_fork_looks_the_same_and_knows_nothing_of_the_luck_to_come():
    level = open_level("...", "...", "..0", gulls=(StartingGull(0, 0, "R"),))
    boards = [Board(level, seed) for seed in range(40)]
    alike = [board for board in boards if board.gulls[0].hand == 0]
    assert len({board.gulls[0].timer for board in alike}) > 1
    assert len({board.fork(9).state_hash() for board in alike}) == 1
    board = played(arena(seats=4), 0, 1000)
    forks = [board.fork(seed) for seed in (1, 2)]
    assert forks[0].frame() == forks[1].frame() == board.frame()
    for each in forks:
        each.advance(500)
    assert forks[0].frame() != forks[1].frame()


def test_listening_changes_nothing():
    heard, unheard = Board(arena(seats=4)), Board(arena(seats=4))
    events = heard.listen()
    heard.advance(2000)
    unheard.advance(2000)
    assert heard.state_hash() == unheard.state_hash()
    count = len(events)
    heard.clone().advance(500)
    assert len(events) == count > 0


def test_the_first_seat_to_act_changes_with_the_tick():
    winners = []
    for tick in range(16):
        board = Board(arena(seats=4))
        board.advance(tick)
        board.tick([(seat, 5, 0, "U") for seat in (5, 3, 2, 1, 0)])
        winners.append(board.post_at(5, 0).seat)
    assert winners == [(tick ^ tick >> 3) % 4 for tick in range(16)]


def test_a_paced_board_refuses_a_tile_until_the_cursor_can_be_there():
    board = Board(open_level("." * 10, "0........1", kind="arena"), paced=True)
    assert board.place(0, 0, 0, "R")
    assert board.cursor_wait(0, 5, 0) == 8 + 4 * 2
    assert board.cursor_wait(0, 5, 0, 4) == 8 + 4 * 4
    assert list(board.placeable(0)[:10]) == [1, 1] + [0] * 8
    board.advance(15)
    before = board.state_hash()
    assert not board.place(0, 5, 0, "R")
    assert board.state_hash() == before
    assert not board.fork(1).allows(0, 5, 0, "R")
    assert board.allows(1, 5, 0, "R")
    board.tick()
    assert board.place(0, 5, 0, "R")


def test_removing_a_post_does_not_free_the_cursor():
    board = Board(open_level("." * 10, "0........1", kind="arena"), paced=True)
    board.tick([(0, 0, 0, "R")])
    board.tick([(0, 0, 0, "X")])
    assert (board.posts, board.cursor(0), board.allows(0, 9, 0, "U")) == ([], (0, 0), False)


@pytest.mark.parametrize(
    ("fields", "outcome", "tick"),
    [
        ({}, "won", 64),
        ({"goal": "bank", "goal_crabs": 2}, "lost", 1800),
        ({"goal": "golden", "round": 100}, "lost", 100),
        ({"goal": "survive", "round": 5000}, "won", 1800),
        ({"gulls": (StartingGull(2, 0, "L"),)}, "lost", 24),
        ({"round": 64}, "won", 64),
    ],
)
def test_a_puzzle_is_decided_by_its_goal_and_stays_so(fields, outcome, tick):
    board = Board(open_level("...0", crabs=(StartingCrab(0, 0, "R"),), **fields))
    assert (board.play_out(), board.ticks) == (outcome, tick)
    board.advance(100)
    assert board.outcome == outcome


def test_a_round_stops_at_its_end_and_an_arena_has_no_outcome():
    board = Board(arena(round=50))
    board.advance(10**30)
    before = board.state_hash()
    board.tick([(0, 5, 0, "U")])
    assert (board.ticks, board.over, board.outcome, board.state_hash()) == (50, True, None, before)


def test_a_creature_that_starts_facing_a_wrapping_edge_turns_as_at_a_wall():
    board = Board(open_level("..", "..", wrap=True, crabs=(StartingCrab(1, 0, "R", "R"),)))
    assert board.frame()["crabs"] == [[0, 1, 0, "D", 0]]
    board.advance(43)
    assert board.frame()["crabs"] == [[0, 1, 0, "D", 4]]


def test_a_castle_grows_with_its_score():
    board = Board(open_level("01", scores=(0, 9, 10, 25, 49, 50)))
    assert [board.tier(seat) for seat in range(6)] == [0, 0, 1, 2, 2, 3]


def test_numpy_numbers_and_lists_are_actions_too():
    board = Board(Level.parse(EXAMPLE), seed=np.uint64(7))
    board.tick([[np.int64(0), np.int32(2), np.uint8(0), np.str_("D")]])
    board.advance(np.int64(2))
    assert (board.ticks, board.frame()["posts"]) == (3, [[2, 0, "D", 0, 0]])
    assert not board.place(0, 10**30, -1, "D")


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([(6, 0, 0, "U")], "a seat is from 0 to 5"),
        ([(0, 0, 0, "U"), (1, 1, 0, "up")], "U, R, D, L or X"),
        ([(0, 0, 0, "U"), (0, 1, 0, "U")], "two actions"),
    ],
)
def test_a_malformed_action_is_an_error_and_changes_nothing(actions, cause):
    board = Board(open_level("..0", rule=PostRule("evict", 3)))
    before = board.state_hash()
    with pytest.raises(ValueError, match=cause):
        board.tick(actions)
    assert board.state_hash() == before
