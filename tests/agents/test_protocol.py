import pytest

from crab_agents import BUILT_IN, load_agent
from crab_agents.protocol import Seat, step_seconds
from crab_env import OBSERVATION_NAMES, VERB_NAMES, BadInputError
from tests.agents.games import new_env, played, verbs

AGENTS = """
class Counter:
    steps = 0
    def act(self, observation, mask):
        self.steps += 1
        return 0
class Hasty(Counter):
    step_seconds = 1
class Mute:
    pass
ready_made = Counter()
def make():
    return Counter()
"""


class Curious:
    def reset(self, context):
        self.context = context

    def act(self, observation, mask):
        return 0


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "mes agents é.py"
    path.write_text(AGENTS)
    return path


def test_an_agent_is_told_the_names_and_a_seed_that_is_not_the_worlds():
    contexts = [Seat(Curious(), new_env(world)).agent.context for world in (5, 5, 6)]
    assert contexts[0].verb_names == VERB_NAMES
    assert contexts[0].observation_names == OBSERVATION_NAMES
    assert 5 != contexts[0].seed == contexts[1].seed != contexts[2].seed


def test_each_fork_has_a_future_of_its_own_and_leaves_the_game_alone():
    seat = Seat(Curious(), new_env())
    before = seat.env.state_hash()
    futures = [seat.agent.context.fork(), seat.agent.context.fork(), seat.env.clone()]
    for future in futures:
        assert (future.observe() == seat.env.observe()).all()
        future.game.advance(600)
    assert len({future.game.market.price for future in futures}) == 3
    assert (seat.forks, seat.env.state_hash()) == (2, before)


@pytest.mark.parametrize("name", ["Counter", "ready_made", "make"])
def test_a_class_an_object_or_a_function_in_a_file_gives_a_new_agent_each_time(file, name):
    load_agent(f"{file}:{name}").act(None, None)
    agent = load_agent(f"{file}:{name}")
    assert (agent.steps, step_seconds(agent)) == (0, 2)


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ("", "say which agent"),
        (":Nobody", "it has Counter"),
        (":Mute", "has no act"),
        (":Hasty", "step_seconds"),
        ("x.py:Counter", "no such file"),
    ],
)
def test_a_wrong_agent_is_refused_with_the_cause(file, ending, cause):
    with pytest.raises(BadInputError, match=cause):
        load_agent(f"{file}{ending}")


def test_a_misspelt_agent_gets_the_name_that_was_meant():
    with pytest.raises(BadInputError, match="did you mean 'advisor'"):
        load_agent("adviser")


@pytest.mark.parametrize("name", sorted(set(BUILT_IN) - {"planner", "learned", "foresight"}))
def test_a_scripted_player_repeats_itself_and_takes_only_allowed_verbs(name):
    first, second = (played(load_agent(name), minutes=1) for _ in range(2))
    assert verbs(first) == verbs(second)
    assert bool(verbs(first)) == (name != "idle")
    assert first.refused == 0
