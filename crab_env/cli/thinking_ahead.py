"""A watched agent plays in a process of its own, so that the window never waits for it to think.

A seed and a list of verbs fix a game, so the agent can play ahead on its own copy and send only
its verbs, one a line. The window plays them again at whatever speed it is set to.
"""

from __future__ import annotations

import json
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from crab_env.cli.windowed import checked_seed, seat_agent
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.processes import start_python, take_stdout

if TYPE_CHECKING:
    from crab_env.play.session import AgentSession

FAULT = "!"  # begins a line that is an error's message


@contextmanager
def thinking_ahead(name: str, seed: int, scenario: Path | None) -> Iterator[AgentSession]:
    """The game that `seat_agent` gives. It stands still whenever it catches up with the agent."""
    from crab_env.play.session import AgentSession
    from crab_env.scenarios.loading import load_scenario
    from crab_env.sim import new_game

    game = new_game(checked_seed(seed), load_scenario(scenario))
    with start_python(f"import {__name__} as agent; agent.play()") as process:
        assert process.stdin is not None
        assert process.stdout is not None
        lines = _lines(name, process.stdout)
        waiting: deque[str] = deque()
        try:
            with process.stdin:
                process.stdin.write(json.dumps([name, seed, scenario and str(scenario)]).encode())
            step_ticks, limit = map(int, _checked(next(lines)).split())
            threading.Thread(target=waiting.extend, args=[lines], daemon=True).start()
            session = AgentSession(
                game,
                Path(name).name,
                lambda: _checked(waiting.popleft()) if waiting else None,
                step_ticks,
            )
            session.limit = limit
            yield session
        finally:
            process.kill()


def _lines(name: str, pipe: Iterable[bytes]) -> Iterator[str]:
    with suppress(ValueError):  # the window has closed the pipe
        for line in pipe:
            yield line.decode().strip()
    yield f"{FAULT}{name}: its process ended"


def _checked(line: str) -> str:
    if line.startswith(FAULT):
        raise BadInputError(line.removeprefix(FAULT))
    return line


def play() -> None:
    """What the agent's process runs."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to answer
    with suppress(BrokenPipeError), take_stdout() as pipe:
        for line in _moves(*json.load(sys.stdin)):
            pipe.write(f"{line}\n".encode(errors="replace"))
            pipe.flush()


def _moves(name: str, seed: int, scenario: str | None) -> Iterator[str]:
    try:
        session = seat_agent(name, seed, Path(scenario) if scenario else None)
        yield f"{session.step_ticks} {session.limit}"
        while not session.over and (verb := session.choose()):
            yield verb
            session.game.do(verb)
            session.game.advance(session.step_ticks)
    except BadInputError as error:
        yield FAULT + one_line(str(error))
