import time

import pytest

from crab_agents.agent_process import seat_apart, seat_in_process
from crab_agents.seating import seat_agent
from crab_env.kit.errors import BadInputError
from crab_env.sim import new_game
from crab_env.sim.clock import TICKS_PER_MINUTE

AGENTS = """
import os, time

class Stuck:
    def act(self, observation, mask):
        time.sleep(600)

class Faulty:
    def act(self, observation, mask):
        print("thinking aloud")
        raise KeyError("claw")

class Dying:
    def act(self, observation, mask):
        os._exit(1)
"""


@pytest.fixture
def agents(tmp_path):
    (tmp_path / "mine.py").write_text(AGENTS)
    return tmp_path / "mine.py"


def watch_until(session, ticks):
    while session.game.clock.ticks < ticks:
        session.advance(ticks - session.game.clock.ticks)
        time.sleep(0.01)


def test_an_agent_in_its_own_process_plays_the_game_it_plays_unwatched():
    unwatched = seat_agent("advisor", 2, None)
    unwatched.advance(3000)
    with seat_in_process("advisor", new_game(2)) as session:
        watch_until(session, 3000)
    assert len(session.game.inputs()) > 1
    assert session.game.state_hash() == unwatched.game.state_hash()
    assert session.limit == unwatched.limit


def test_the_game_waits_for_a_slow_agent_and_the_window_does_not(agents):
    with seat_in_process(f"{agents}:Stuck", new_game(0)) as session:
        session.run(5)
    assert session.game.clock.ticks == 0


@pytest.mark.parametrize(("name", "cause"), [("Faulty", "KeyError: 'claw'"), ("Dying", "ended")])
def test_an_agents_fault_is_named(agents, name, cause):
    with (
        seat_in_process(f"{agents}:{name}", new_game(0)) as session,
        pytest.raises(BadInputError, match=cause),
    ):
        watch_until(session, 1)


def test_a_users_agent_seated_apart_plays_the_same_game(tmp_path):
    (tmp_path / "copy.py").write_text("from crab_agents.expert import Expert")
    names = "expert", f"{tmp_path}/copy.py:Expert"
    sessions = [seat_apart(name, new_game(2), 2) for name in names]
    for session in sessions:
        session.advance(2 * TICKS_PER_MINUTE)
    assert sessions[0].game.inputs() == sessions[1].game.inputs() != []
