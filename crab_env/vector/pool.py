"""Games shared out among processes."""

from __future__ import annotations

import os
from typing import Any

import cloudpickle
import numpy as np
from gymnasium.vector import AutoresetMode

from crab_env.vector.batch import Batch
from crab_env.vector.table import Env, Row, Table, mapped, shared_memory
from crab_env.vector.worker import STEP, Worker, request


class Pool:
    """Shares `envs` among `size` processes, of which the caller's own is the first.

    Closing stops the others. Gymnasium's sync env still answers once it is closed, so their games
    then come to this process.
    """

    def __init__(self, envs: list[Env], size: int, mode: AutoresetMode, row: Row) -> None:
        edges = [len(envs) * share // size for share in range(size + 1)]
        self.workers: list[Worker] = []
        self._owner = os.getpid()
        self._closed = False
        try:
            shares = list(map(range, edges[1:], edges[2:]))
            table = self._share(envs, shares, mode, row) if shares else np.zeros(len(envs), row)
            self.own = Batch(table, 0, envs[: edges[1]], mode)
        except BaseException:
            for worker in self.workers:
                worker.stop()
            raise

    def _share(self, envs: list[Env], shares: list[range], mode: AutoresetMode, row: Row) -> Table:
        with shared_memory(row.itemsize * len(envs)) as memory:
            place = memory, row, len(envs)
            for games in shares:
                self.workers.append(Worker(games, memory))
            for worker, games in zip(self.workers, shares, strict=True):
                worker.send(cloudpickle.dumps((place, games[0], [envs[n] for n in games], mode)))
            for worker in self.workers:
                worker.receive()
            return mapped(*place)

    @property
    def table(self) -> Table:
        return self.own.table

    @property
    def inherited(self) -> bool:
        """Whether this is a fork of the owner, which must not play the owner's games."""
        return bool(self.workers) and self._owner != os.getpid()

    def settle(self) -> None:
        """Finish whatever was interrupted, so that the table holds still."""
        if self._closed and self.workers:
            self._stop_workers()
            theirs = {
                number: env
                for worker in self.workers
                for number, env in zip(worker.games, worker.games_left(), strict=True)
            }
            self._hold(self.own.envs | theirs)
            self.workers = []
        for worker in self.workers:
            worker.settle()

    def ask(self, method: str, *args: Any) -> dict[int, Any]:
        """Call a method of every batch at once. Their answers are by game."""
        self.settle()
        if self.workers:
            message = STEP if method == "step" else request(method, *args)
            for worker in self.workers:
                worker.send(message)
        answers: dict[int, Any] = getattr(self.own, method)(*args)
        for worker in self.workers:
            answers |= worker.receive()
        return answers

    def close(self) -> None:
        self._closed = True
        if self.workers and not self.inherited:
            self._stop_workers()
            self._hold(self.own.envs)
        self.own.close()

    def _stop_workers(self) -> None:
        for worker in self.workers:
            worker.retire()

    def _hold(self, envs: dict[int, Env]) -> None:
        """Play these here, on a table that is no longer shared."""
        self.own = Batch(self.table.copy(), 0, list(envs.values()), self.own.mode)
