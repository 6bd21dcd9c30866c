import itertools
import pickle
import random

import pytest

from crab_env import BadInputError
from crab_env.kit.incremental import Computation
from crab_env.routing import Board, GaveUpError, Level, arena, generate_puzzle, solve
from crab_env.routing.levels import generator
from crab_env.routing.levels.solving import most_posts, solving, wins
from crab_env.routing.sim import COMPILED
from crab_env.routing.sim.coasting import coast
from crab_env.routing.sim.layout import StartingCrab
from tests.routing.levels import EXAMPLE, open_level, random_level


def fewest_by_brute_force(level):
    sand = [(x, y) for y, row in enumerate(level.rows) for x, g in enumerate(row) if g == "."]
    for count in range(most_posts(level) + 1):
        for tiles in itertools.combinations(sand, count):
            for headings in itertools.product("URDL", repeat=count):
                if wins(level, [(*tile, to) for tile, to in zip(tiles, headings, strict=True)]):
                    return count
    return None


@pytest.mark.parametrize("busy", [0, 0.15, 0.5])
def test_the_solver_agrees_with_brute_force(busy):
    luck = random.Random(1)
    answers = set()
    for _ in range(150 if COMPILED else 4):
        level = random_level(luck, 4, busy)
        posts = solve(level)
        fewest = None if posts is None else len(posts)
        assert fewest == fewest_by_brute_force(level), level.text()
        assert posts is None or wins(level, posts)
        answers.add(fewest)
    assert answers == {None, 0, 1, 2} or not COMPILED


def test_coasting_skips_ticks_and_changes_nothing():
    luck = random.Random(2)
    skipped = 0
    for _ in range(60 if COMPILED else 5):
        plain = Board(random_level(luck, 6, 0.6))
        plain.place(0, luck.randrange(plain.width), luck.randrange(plain.height), "U")
        coaster = plain.clone()
        while not coaster.over:
            coast(coaster)
            skipped += coaster.ticks - plain.ticks
            coaster.tick()
            plain.advance(coaster.ticks - plain.ticks)
            assert coaster.state_hash() == plain.state_hash()
    assert skipped > 100


def test_the_fewest_posts_are_found_though_more_are_allowed():
    assert solve(Level.parse(EXAMPLE)) == [(2, 0, "D")]


def test_a_crab_that_is_walled_off_needs_no_search():
    rows = ["." * 28 + "#0"] + ["." * 28 + "##"] * 20
    assert solve(open_level(*rows, posts=200, crabs=(StartingCrab(0, 0, "R"),)), budget=1) is None


def test_giving_up_raises_and_says_how_many_posts_are_too_few():
    level = generate_puzzle(0, posts=2)
    with pytest.raises(GaveUpError, match="gave up") as caught:
        solve(level, budget=50)
    assert 0 <= pickle.loads(pickle.dumps(caught.value)).at_least <= 2


def test_an_editor_can_solve_a_little_at_a_time(monkeypatch):
    monkeypatch.setattr("crab_env.routing.levels.solving.STRIDE", 10)
    level = generate_puzzle(0, posts=2)
    work = Computation(solving(level))
    work.work(0)
    assert not work.done
    work.work(60)
    assert work.result == list(level.solution)


def test_an_arena_is_refused():
    with pytest.raises(BadInputError, match="kind: puzzle"):
        solve(arena())


@pytest.mark.parametrize("difficulty", range(1, 11 if COMPILED else 4))
def test_a_generated_puzzle_is_won_by_its_solution_and_needs_every_post(difficulty):
    level = generator.graded_puzzle(1, difficulty)
    assert len(level.solution) == level.posts == generator.GRADES[difficulty - 1].posts
    assert wins(level, level.solution)
    assert not generator.faces_another(level.solution)
    assert not any(
        wins(level, fewer) for fewer in itertools.combinations(level.solution, level.posts - 1)
    )
    assert Level.parse(level.text()) == level


def test_a_puzzle_follows_from_its_seed_and_has_the_features_asked_for():
    first, again, other = (generate_puzzle(s, 1, features=generator.FEATURES) for s in (5, 5, 6))
    assert first == again
    assert first.rows != other.rows
    assert set("#~K") <= set("".join(first.rows))
    assert first.gulls
    assert first.wrap
    assert set("".join(generate_puzzle(5, 1).rows)) == {".", "0"}


def test_a_puzzle_that_cannot_be_made_is_refused(monkeypatch):
    monkeypatch.setattr(generator, "DRAFTS", 20)
    with pytest.raises(BadInputError, match="found no puzzle that needs 5 posts"):
        generate_puzzle(0, posts=5, width=3, height=3, crabs=1)
    with pytest.raises(BadInputError, match="no room"):
        generate_puzzle(0, width=3, height=3, crabs=8, features=["rocks"])
