from random import Random

import pytest
from msgspec.structs import replace

from crab_agents.books import shipped_book
from crab_agents.playbook import shipped_playbook
from crab_env.episode import EpisodeConfig
from crab_training import tuning
from crab_training.search_space import Space
from crab_training.worlds import TRAINING


def test_a_playbook_is_the_origin_of_its_own_space():
    space = Space(shipped_playbook())
    assert space.playbook(space.origin) == shipped_playbook()


def test_the_search_finds_what_saves_time_and_plays_only_training_worlds():
    seen = []

    def made_up_times(_, trials):
        seen.extend(world for _, world in trials)
        return [abs(b.post - 9) + b.build_order.index("build:kelp") / 10 for b, _ in trials]

    start = replace(shipped_playbook(), post=2.0)
    *_, last = tuning.tune(start, 30, on=made_up_times)
    assert round(last.playbook.post) == 9
    assert last.playbook.build_order.index("build:kelp") < start.build_order.index("build:kelp") / 2
    assert all(world in TRAINING for world in seen)


def test_a_fine_search_ends_nearer_the_best_playbook_when_games_are_noisy():
    start = replace(shipped_playbook(), post=5.0)

    def miss(seed, fine):
        dice = Random(seed)

        def made_up_times(_, trials):
            return [(book.post - 6) ** 2 + dice.gauss(100, 3) for book, _ in trials]

        *_, last = tuning.tune(start, 40, seed, made_up_times, fine=fine)
        return (last.playbook.post - 6) ** 2

    fine, coarse = (sum(miss(seed, fine) for seed in range(6)) for fine in (True, False))
    assert fine < coarse / 2


def test_a_fine_search_moves_the_hours_of_the_night_that_matter_and_no_others():
    def made_up_times(_, trials):
        return [10 + abs(book.night["length"] - 2) + world % 7 for book, world in trials]

    start = replace(shipped_book("expert", "sprint"), night={"start": 20, "length": 4, "rest": 2})
    (last,) = tuning.tune(start, 1, on=made_up_times, fine=True)
    assert last.playbook.night == {"start": 20, "length": 2, "rest": 2}


@pytest.mark.parametrize("agent", ["expert", "shopping_list"])
def test_a_playbook_for_the_seas_is_the_origin_of_its_own_space(agent):
    space = Space(shipped_book(agent, "seas"))
    assert space.playbook(space.origin) == shipped_book(agent, "seas")


def test_the_search_moves_the_cues_of_the_sea_that_is_played_and_no_others():
    def made_up_times(_, trials):
        return [100 / book.cues["condition:hard_rock"].factors["drill"] for book, _ in trials]

    start = shipped_book("expert", "seas")
    config = EpisodeConfig.of({"conditions": {"hard_rock": 1}}, track="seas")
    *_, last = tuning.tune(start, 5, on=made_up_times, config=config)
    rock, lava = (
        [book.cues[f"condition:{name}"] for book in (start, last.playbook)]
        for name in ("hard_rock", "cool_lava")
    )
    assert rock[1].factors["drill"] > 1.3 * rock[0].factors["drill"]
    assert lava[1] == lava[0]
