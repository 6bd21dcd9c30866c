"""Running a user's agent in a process of its own, so that it can spoil only the game it is in.

This module knows no game. The work is a generator that yields a note after each move. A note
restarts the clock, and the notes outlive the process, so they tell how far a lost game had got.
"""

from __future__ import annotations

import atexit
import contextlib
import math
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from crab_agents import agent_files
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.workers import ProcessDiedError, PythonProcess

LOAD_SECONDS = 120.0  # until the first note: starting Python, running the file, making the agent
THINK_SECONDS = 30.0  # from each note to the next
GLANCE_SECONDS = 0.05
LONGEST_CAUSE = 300  # characters
KILLED = -9  # the status of a process that the system or a person ended

END = object()  # of the notes

Note = TypeVar("Note")

# Processes between games. An agent keeps its own, so that what it imports is imported once.
_idle: list[tuple[tuple[str, ...], PythonProcess]] = []
_idle_lock = threading.Lock()


class Attempt(NamedTuple, Generic[Note]):
    notes: list[Note]
    fault: str | None  # why the work did not end, in one line


class ForfeitError(Exception):
    """Why the work did not end, in one line."""

    def __init__(self, fault: str, was_killed: bool = False) -> None:
        super().__init__(fault)
        self.was_killed = was_killed  # which is seldom the agent's own doing


class Call:
    """`work(*args)`, under way in these agents' process. Their names must be `anchored`."""

    def __init__(self, agents: tuple[str, ...], work: Callable[..., Iterable[Any]], *args: Any):
        self._agents = agents
        self._process = _process_for(agents)
        self._notes = self._process.stream(_work_apart, agents, work, args)
        self._watchdog = _Watchdog(self._process)
        self._ended = False  # in good order, so that the process can be used again

    def next(self, seconds: float | None, *answer: object) -> Any:
        """What it yields or asks next, or `END`, once any answer to its last question is sent.

        With no `seconds`, the clock runs on from where the last note stopped it.
        """
        with self._watchdog.running(seconds):
            try:
                for value in answer:
                    self._process.answer(value)
                note = next(self._notes, END)
            except _WorkFailedError as error:
                self._ended = True
                raise ForfeitError(str(error)) from None
            except ProcessDiedError as error:
                if self._watchdog.barked:
                    silence = f"it gave no answer in {self._watchdog.seconds:g} seconds"
                    raise ForfeitError(silence) from None
                raise ForfeitError(str(error), self._process.status == KILLED) from None
        self._ended = note is END
        return note

    def finish(self) -> None:
        """Answer its last question with None, at which it should end."""
        with contextlib.suppress(ForfeitError):
            self.next(THINK_SECONDS, None)

    def close(self) -> None:
        self._watchdog.close()
        if not self._ended:
            self._process.close()
            return
        with _idle_lock:
            _idle.append((self._agents, self._process))


def is_users_code(agent: str) -> bool:
    return bool(agent_files.split(agent) or agent_files.split_model(agent))


def attempt(
    agents: tuple[str, ...],
    work: Callable[..., Iterable[Note]],
    *args: Any,
    think_seconds: float | None = None,
) -> Attempt[Note]:
    """What `work(*args)` yields in these agents' process. Work that is killed is done again."""
    for _ in range(2):
        notes: list[Note] = []
        fault, seconds = None, LOAD_SECONDS
        try:
            with contextlib.closing(Call(agents, work, *args)) as call:
                while (note := call.next(seconds)) is not END:
                    notes.append(note)
                    seconds = think_seconds or THINK_SECONDS
        except ForfeitError as error:
            fault = str(error)
            if error.was_killed:
                continue
        break
    return Attempt(notes, fault)


def check_loads(agent: str, load: Callable[[str], object]) -> None:
    """Raises `BadInputError` unless `load(agent)` works. No user's code runs in this process."""
    if not is_users_code(agent):
        load(agent)
        return
    name = agent_files.anchored(agent)
    if fault := attempt((name,), _load, load, name).fault:
        raise BadInputError(blaming(agent, fault))


def blaming(agent: str, fault: str) -> str:
    """The fault, with the agent's name unless its file is named already."""
    return fault if str(agent_files.path_of(agent).absolute()) in fault else f"{agent}: {fault}"


@atexit.register
def dismiss(but: tuple[str, ...] = ()) -> None:
    """End the processes that are between games."""
    with _idle_lock:
        leaving = [process for agents, process in _idle if agents != but]
        _idle[:] = [entry for entry in _idle if entry[0] == but]
    for process in leaving:
        process.close()


def cause(fault: BaseException) -> str:
    """An agent's exception as one printable line."""
    frame = traceback.extract_tb(fault.__traceback__)[-1]
    what = traceback.format_exception_only(fault)[-1].strip()[:LONGEST_CAUSE]
    return one_line(f"{what} ({Path(frame.filename).name}, line {frame.lineno})")


def _process_for(agents: tuple[str, ...]) -> PythonProcess:
    dismiss(but=agents)
    with _idle_lock:
        process = _idle.pop()[1] if _idle and _idle[-1][0] == agents else None
    if process and process.status is None:
        return process
    if process:
        process.close()
    return PythonProcess(own_group=True)


class _WorkFailedError(Exception):
    """Stands in for the work's own exception, whose class may be in the agent's file."""


def _work_apart(
    agents: tuple[str, ...], work: Callable[..., Iterable[Note]], args: tuple[Any, ...]
) -> Iterator[Note]:
    try:
        for agent in filter(agent_files.split, agents):
            agent_files.run(agent_files.path_of(agent))
        with contextlib.chdir(Path.cwd()):  # each game starts in the folder that the file chose
            yield from work(*args)
    except BadInputError as error:
        raise _WorkFailedError(one_line(str(error))) from None
    except BaseException as error:
        raise _WorkFailedError(cause(error)) from None


def _load(load: Callable[[str], object], agent: str) -> list[None]:
    load(agent)
    return []


class _Watchdog:
    """Kills a process that is silent for too long.

    It counts its own glances and reads no clock, so that time spent suspended is not counted.
    """

    def __init__(self, process: PythonProcess) -> None:
        self._process = process
        self._done = threading.Event()
        self._is_running = False
        self.barked = False
        self.seconds = self._left = math.inf
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    @contextlib.contextmanager
    def running(self, seconds: float | None) -> Iterator[None]:
        if seconds is not None:
            self.seconds = self._left = seconds
        self._is_running = True
        try:
            yield
        finally:
            self._is_running = False

    def close(self) -> None:
        self._done.set()
        self._thread.join()

    def _watch(self) -> None:
        while not self._done.wait(GLANCE_SECONDS):
            self._left -= GLANCE_SECONDS * self._is_running
            self.barked = self._left < -GLANCE_SECONDS
            # A dead agent's own children may be holding its pipe open.
            if self.barked or self._process.status is not None:
                self._process.kill()
                return
