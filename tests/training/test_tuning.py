from msgspec.structs import replace

from crab_agents.playbook import shipped_playbook
from crab_training import tuning
from crab_training.worlds import TRAINING


def test_a_playbook_is_the_origin_of_its_own_space():
    space = tuning.Space(shipped_playbook())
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
