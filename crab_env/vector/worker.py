"""Batches in other processes.

A worker is a fresh interpreter, not a child of `multiprocessing`. So it inherits neither the
caller's threads nor its memory, never imports the caller's script, and can be started from a
daemonic process. Requests and replies are pickled over its standard input and output, and it
ends when its input does, however its owner went.
"""

from __future__ import annotations

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import weakref
from pathlib import Path
from typing import IO, Any, cast

import numpy as np
from gymnasium.vector import AutoresetMode

from crab_env.env import CrabminerEnv
from crab_env.kit.processes import start_python, take_stdout
from crab_env.vector.batch import Batch, Table, row_type

_SERVE = "from crab_env.vector.worker import serve; serve()"


class WorkerDiedError(RuntimeError):
    """A worker process has gone, and its games with it."""


class Pool:
    """Shares `envs` among `size` processes, of which the caller's own is the first."""

    def __init__(self, envs: list[CrabminerEnv], size: int, mode: AutoresetMode) -> None:
        edges = [len(envs) * share // size for share in range(size + 1)]
        self.workers = [Worker(range(edges[n], edges[n + 1])) for n in range(1, size)]
        self.table: Table = np.zeros(len(envs), row_type(envs[0].config.rules))
        self._owner = os.getpid()
        if self.workers:
            self._share(envs, mode)
        self.own = Batch(self.table, 0, envs[: edges[1]], mode)

    def _share(self, envs: list[CrabminerEnv], mode: AutoresetMode) -> None:
        # The file is only a name to meet by. Once all have mapped it, it can go.
        with tempfile.TemporaryDirectory(prefix="crab-", ignore_cleanup_errors=True) as folder:
            path = Path(folder, "table")
            self.table.tofile(path)
            self.table = _mapped(path, self.table.dtype)
            for worker in self.workers:
                share = [envs[n] for n in worker.games]
                worker.send((path, self.table.dtype, worker.games.start, share, mode))
            for worker in self.workers:
                worker.receive()

    @property
    def inherited(self) -> bool:
        """Whether this is a fork of the owner, which must not play the owner's games."""
        return bool(self.workers) and self._owner != os.getpid()

    def settle(self) -> None:
        """Wait out any request that was interrupted, so that the table holds still."""
        for worker in self.workers:
            if worker.busy:
                worker.send(("reset", ({},)))  # of no games
                worker.receive()

    def ask(self, method: str, *args: Any) -> list[Any]:
        """Call a method of every batch at once, and return their answers."""
        self.settle()
        for worker in self.workers:
            worker.send((method, args))
        answers = [getattr(self.own, method)(*args)]
        answers += [worker.receive() for worker in self.workers]
        for answer in answers:
            if isinstance(answer, Exception):
                raise answer
        return answers

    def close(self) -> None:
        self.own.close()
        for worker in self.workers:
            worker.stop()


class Worker:
    """The owner's end of a worker process."""

    def __init__(self, games: range) -> None:
        self.games = games
        self.busy = False
        self._ticket = 0  # comes back with the answer, to tell it from an interrupted request's
        # In a session of its own, because Ctrl-C is for the owner to act on.
        self.process = start_python(_SERVE, start_new_session=True)
        self.stop = weakref.finalize(self, _stop, self.process, os.getpid())

    def send(self, request: object) -> None:
        self.busy = True
        self._ticket += 1
        try:
            _write(cast(IO[bytes], self.process.stdin), (self._ticket, request))
        except OSError:
            raise self._died() from None

    def receive(self) -> Any:
        ticket = answer = None
        try:
            while ticket != self._ticket:
                ticket, answer = pickle.load(cast(IO[bytes], self.process.stdout))
        except (EOFError, OSError, pickle.UnpicklingError):
            raise self._died() from None
        self.busy = False
        return answer

    def _died(self) -> WorkerDiedError:
        self.process.kill()
        status = self.process.wait()
        cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        return WorkerDiedError(
            f"the worker playing games {self.games[0]} to {self.games[-1]} has died "
            f"(process {self.process.pid}: {cause}); close this vector env and make another"
        )


def _stop(process: subprocess.Popen[bytes], owner: int) -> None:
    if os.getpid() == owner:  # a fork of the owner must leave the owner's workers alone
        with contextlib.suppress(OSError), process:  # closes the pipes, and waits
            process.kill()


def serve() -> None:
    """The worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests = sys.stdin.buffer
    replies = take_stdout()
    with contextlib.suppress(EOFError, BrokenPipeError), replies:
        ticket, (path, row, *share) = pickle.load(requests)
        batch = Batch(_mapped(path, row), *share)
        _write(replies, (ticket, None))
        while True:
            ticket, (method, args) = pickle.load(requests)
            try:
                _write(replies, (ticket, getattr(batch, method)(*args)))
            except Exception as error:
                _write(replies, (ticket, error))


def _mapped(path: Path, row: np.dtype[np.void]) -> Table:
    return np.asarray(np.memmap(path, row, "r+"))


def _write(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))  # whole or not at all
    pipe.flush()
