import pytest

from crab_env.routing.sim import COMPILED
from crab_env.routing.sim.luck import seeded
from tests.routing.reference import CASES, MATCHES, match_stats, play_case


def test_the_generator_is_pcg32():
    luck = seeded(1)
    assert [luck.draw() for _ in range(3)] == [1334212338, 1283307444, 2552265139]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_case_plays_exactly_as_in_the_original(case):
    _, results = play_case(case)
    assert results == {name: case[name] for name in results}


@pytest.mark.skipif(not COMPILED, reason="1.4 million ticks a board")
@pytest.mark.parametrize("match", MATCHES, ids=lambda match: match["id"])
def test_idle_rounds_have_the_originals_statistics_to_their_rounding(match):
    assert match_stats(match) == match["stats"]
