"""An agent that plays from a process of its own, and is told only what a player may see.

The game stays in this process. What crosses over is observations, masks and pages, a seed for the
agent's dice, and forks, whose luck has been redrawn and which hold nothing of the world's seed.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, cast

from crab_agents import apart, retries
from crab_agents.dice import global_dice, seed_torch
from crab_agents.protocol import Agent, Context, Traits, act_batch, fork_seed, traits_of
from crab_agents.registry import Source, new_agent
from crab_env import CrabminerEnv
from crab_env.kit.envs import OutsideSpaceError, verb_index
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.workers import ask
from crab_env.observation import Mask, Observation

ANSWER_SECONDS = 600.0  # for a turn of the text game, unless a limit is given
_FORK_WANTED = "fork"  # no reply is a bare string


class RemoteAgent:
    """Any of its methods raises `apart.ForfeitError` if the agent fails."""

    def __init__(self, call: apart.Call, think_seconds: float | None) -> None:
        self._call = call
        self._context: Context | None = None
        self.traits = cast(Traits, call.next(apart.LOAD_SECONDS))
        self.step_seconds = self.traits.step_seconds
        usual = ANSWER_SECONDS if self.traits.method == "answer" else apart.THINK_SECONDS
        self._seconds = think_seconds or usual

    def reset(self, context: Context) -> None:
        self._context = context
        # Setting up is no move, so a tight limit on those does not count for it.
        self._ask(max(self._seconds, apart.THINK_SECONDS), "reset", replace(context, fork=_unset))

    def act(self, observation: Observation, mask: Mask) -> int:
        return cast(int, self._ask(self._seconds, "act", observation, mask))

    def act_batch(self, observations: Observation, masks: Mask) -> list[int]:
        return cast(list[int], self._ask(self._seconds, "act_batch", observations, masks))

    def answer(self, page: str) -> str:
        return cast(str, self._ask(self._seconds, "answer", page))

    def _ask(self, seconds: float, *request: object) -> object:
        reply = self._call.next(seconds, request)
        while reply == _FORK_WANTED:
            assert self._context is not None
            reply = self._call.next(None, self._context.fork())
        if isinstance(reply, retries.PassingError):
            raise reply
        return reply[0]


@contextmanager
def remote_agent(
    source: Source, track: str, seed: int, think_seconds: float | None = None
) -> Iterator[RemoteAgent]:
    """A new agent, for one game or one batch. `seed` is for its dice."""
    with closing(apart.Call((str(source),), _serve, source, track, seed)) as call:
        yield RemoteAgent(call, think_seconds)
        call.finish()


def _serve(source: Source, track: str, seed: int) -> list[None]:
    """In the agent's process, for as long as there are requests."""
    with global_dice(seed):
        served = _Served(new_agent(source, track))
        seed_torch(seed)
        request = ask(traits_of(served.agent))
        while request is not None:
            request = ask(served.reply(*request))
    return []


class _Served:
    """It checks what the agent returns, so that only plain values go back."""

    def __init__(self, agent: Any) -> None:
        self.agent = agent
        self._forks = 0
        self._present: CrabminerEnv | None = None
        self._asking = threading.Lock()

    def reply(self, method: str, *arguments: Any) -> tuple[object] | retries.PassingError:
        self._present = None
        try:
            return (cast(Callable[..., object], getattr(self, method))(*arguments),)
        except retries.PassingError as error:
            return error
        except OutsideSpaceError as error:
            raise BadInputError(str(error)) from None

    def reset(self, context: Context) -> None:
        if hasattr(self.agent, "reset"):
            self.agent.reset(replace(context, fork=partial(self._fork, context.seed)))

    def act(self, observation: Observation, mask: Mask) -> int:
        return verb_index(cast(Agent, self.agent).act(observation, mask), len(mask))

    def act_batch(self, observations: Observation, masks: Mask) -> list[int]:
        return act_batch(self.agent, observations, masks)

    def answer(self, page: str) -> str:
        answer = retries.once(self.agent.answer, page)
        if not isinstance(answer, str):
            raise BadInputError(f"an answer is text, not {quoted(answer)}")
        return str(answer)

    def _fork(self, seed: int) -> CrabminerEnv:
        """A fork of a fork is a fork of the game, so one a move is all that need be sent."""
        with self._asking:
            if self._present is None:
                self._present = ask(_FORK_WANTED)
            self._forks += 1
            return self._present.fork(fork_seed(seed, self._forks))


def _unset() -> CrabminerEnv:
    raise NotImplementedError
