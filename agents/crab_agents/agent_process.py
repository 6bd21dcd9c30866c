"""A watched agent plays in a process of its own, so that the window never waits for it to think.

A seed and a list of verbs fix a game, so the agent can play ahead on its own copy and send only
its verbs. The window plays them again at whatever speed it is set to.
"""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, cast

from crab_agents import apart
from crab_agents.dice import global_dice, seed_torch
from crab_agents.protocol import agent_seed
from crab_agents.registry import anchored
from crab_agents.seating import seat_at
from crab_env.kit.errors import BadInputError
from crab_env.kit.workers import PythonProcess
from crab_env.play.session import AgentSession
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.verbs import WAIT


@contextmanager
def seat_in_process(name: str, game: Game) -> Iterator[AgentSession]:
    """The game that `seat_at` gives. It stands still whenever it catches up with the agent."""
    waiting: deque[str | BadInputError] = deque()

    def choose() -> str | None:
        verb = waiting.popleft() if waiting else None
        if isinstance(verb, BadInputError):
            raise verb
        return verb

    with closing(PythonProcess(own_group=True)) as process:
        messages = _then_any_fault(name, process.stream(_play, name, game))
        if isinstance(first := next(messages), BadInputError):
            raise first
        step_ticks, limit = first
        threading.Thread(target=waiting.extend, args=[messages], daemon=True).start()
        session = AgentSession(game, Path(name).name, choose, step_ticks)
        session.limit = limit
        yield session


def seat_apart(name: str, game: Game, minutes: float | None = None) -> AgentSession:
    """The game that `seat_at` gives. A user's agent plays it first, apart, as far as `minutes`."""
    if not apart.is_users_code(name):
        return seat_at(name, game, minutes or 0)
    source = anchored(name)
    messages, fault = apart.attempt((source,), _play, source, game, minutes)
    apart.dismiss()
    if fault:
        raise BadInputError(f"{name}: {fault.removeprefix(f'{source}: ')}")
    (step_ticks, limit), *verbs = cast(list[Any], messages)
    choose = partial(next, iter(verbs), WAIT.name)
    session = AgentSession(game, Path(name).name, choose, step_ticks)
    session.limit = limit
    return session


def _then_any_fault(name: str, messages: Iterator[Any]) -> Iterator[Any]:
    """A fault waits its turn, so that the game is seen up to the moment of it."""
    try:
        yield from messages
    except BadInputError as error:
        yield error
    except Exception as error:  # above all, that its process died
        yield BadInputError(f"{name}: {error}")


def _play(name: str, game: Game, minutes: float | None = None) -> Iterator[tuple[int, int] | str]:
    """In the agent's process: the ticks in a step and in the game, and then each verb."""
    with global_dice(seed := agent_seed(game.seed)):
        session = seat_at(name, game, minutes or 0)
        seed_torch(seed)
        if minutes is not None:
            session.limit = round(minutes * TICKS_PER_MINUTE)
        yield session.step_ticks, session.limit
        while not session.over and (verb := session.choose()):
            yield verb
            session.game.do(verb)
            session.game.advance(session.step_ticks)
