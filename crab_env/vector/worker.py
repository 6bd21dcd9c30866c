"""A batch in another process.

A worker is a fresh interpreter, not a child of `multiprocessing`. So it inherits neither the
caller's threads nor its memory, never imports the caller's script, and can be started from a
daemonic process. It ends when its input does, however its owner went.

Each request and reply is a line on its standard input or output: a ticket, a length and a pickle
in base64. An interrupt can cut a line anywhere, and the next one is still found and read.
"""

from __future__ import annotations

import binascii
import contextlib
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
import weakref
from collections.abc import Iterator
from typing import IO, Any, cast

import cloudpickle
from gymnasium.error import ClosedEnvironmentError

from crab_env.kit.processes import start_python, take_stdout
from crab_env.vector.batch import Batch
from crab_env.vector.table import Env, Handle, mapped

PATIENCE = 5.0  # seconds for a worker to hand over its games, on closing
STEP = pickle.dumps(("step", (), None))

_SERVE = "from crab_env.vector.worker import serve; serve()"
_NO_EXTRAS = pickle.dumps(({}, None))


class WorkerDiedError(RuntimeError):
    """A worker process has gone, and its games with it."""


def request(method: str, *args: Any) -> bytes:
    """A call to a batch. It is made in the caller's folder, since an argument may be a path."""
    folder = None
    with contextlib.suppress(OSError):  # it has been deleted
        folder = os.getcwd()  # noqa: PTH109
    packed: bytes = cloudpickle.dumps((method, args, folder))
    return packed


class Worker:
    """The owner's end of a worker process."""

    def __init__(self, games: range, memory: Handle) -> None:
        self.games = games
        self.busy = False
        self._ticket = 0  # comes back with the answer, to tell it from an interrupted request's
        self._handed_over: bytes | None = None
        # Apart from the terminal, because Ctrl-C is for the owner to act on.
        if sys.platform == "win32":
            self.process = start_python(_SERVE, creationflags=subprocess.CREATE_NEW_PROCESS_GROUP)
        else:
            self.process = start_python(_SERVE, start_new_session=True, pass_fds=[memory])
        self._stop_when_dropped = weakref.finalize(self, _stop, self.process, os.getpid())

    def send(self, message: bytes) -> None:
        self.busy = True
        self._ticket += 1
        try:
            _write(cast(IO[bytes], self.process.stdin), self._ticket, message)
        except OSError:
            raise self._died() from None

    def receive(self) -> Any:
        for ticket, message in _messages(cast(IO[bytes], self.process.stdout)):
            if ticket == self._ticket:
                self.busy = False
                answer, error = pickle.loads(message)
                if error is not None:
                    raise error
                return answer
        raise self._died()

    def settle(self) -> None:
        """Wait out a request that was interrupted."""
        if self.busy:
            self.send(request("reset", {}))  # of no games
            self.receive()

    def _died(self) -> WorkerDiedError:
        self.process.kill()
        status = self.process.wait()
        cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        return WorkerDiedError(
            f"the worker playing games {self.games[0]} to {self.games[-1]} has died "
            f"(process {self.process.pid}: {cause}); close this vector env and make another"
        )

    def retire(self) -> None:
        """Stop, keeping the games if they can be had. Nothing wrong with a worker prevents it."""
        if self._handed_over is None and self.process.returncode is None:
            alarm = threading.Timer(PATIENCE, self.process.kill)
            alarm.daemon = True
            try:
                with contextlib.suppress(Exception):
                    alarm.start()
                    self.settle()
                    self.send(request("hand_over"))
                    self._handed_over = self.receive()
            finally:
                alarm.cancel()
        self.stop()

    def stop(self) -> None:
        _stop(self.process, os.getpid())
        self._stop_when_dropped.detach()

    def games_left(self) -> list[Env]:
        if self._handed_over is None:
            raise ClosedEnvironmentError(
                f"this vector env has been closed, and games {self.games[0]} to {self.games[-1]} "
                "went with a worker that did not answer"
            )
        return cast(list[Env], pickle.loads(self._handed_over))


def _stop(process: subprocess.Popen[bytes], owner: int) -> None:
    if os.getpid() == owner:  # a fork of the owner must leave the owner's workers alone
        with contextlib.suppress(OSError), process:  # closes the pipes, and waits
            process.kill()


def serve() -> None:
    """The worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies = take_stdout()
    requests = _messages(sys.stdin.buffer)
    with contextlib.suppress(StopIteration, OSError), replies:
        ticket, message = next(requests)
        place, *share = pickle.loads(message)
        batch = Batch(mapped(*place), *share)
        _write(replies, ticket, _NO_EXTRAS)
        for ticket, message in requests:
            _write(replies, ticket, _reply(batch, message))


def _reply(batch: Batch, message: bytes) -> bytes:
    try:
        method, args, folder = pickle.loads(message)
        if folder is not None:
            os.chdir(folder)
        answer = getattr(batch, method)(*args)
        return _NO_EXTRAS if answer == {} else cast(bytes, cloudpickle.dumps((answer, None)))
    except BaseException as error:
        trace = "".join(traceback.format_exception(error))
        try:
            reply: bytes = cloudpickle.dumps((None, error))
            pickle.loads(reply)
        except Exception:  # not every error can be pickled and made again
            return pickle.dumps((None, RuntimeError(f"in a worker:\n{trace}")))
        return reply


def _write(pipe: IO[bytes], ticket: int, message: bytes) -> None:
    text = binascii.b2a_base64(message)  # ends the line
    pipe.write(b"\n%d %d %b" % (ticket, len(text), text))
    pipe.flush()


def _messages(pipe: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """Each line that is whole, with its ticket."""
    for line in pipe:
        match line.split(b" "):
            case ticket, length, text if ticket.isdigit() and length == b"%d" % len(text):
                yield int(ticket), binascii.a2b_base64(text)
