"""Calling functions in other processes.

A worker is a fresh interpreter on plain pipes. `multiprocessing`, and the pools built on it, would
run the caller's script again, and its pools hang under Wine 8. A worker's prints go to standard
error, Ctrl-C is left to its owner, and it ends when its owner does, however that went.

Functions, arguments and results are pickled, so a function must belong to an importable module.
"""

from __future__ import annotations

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from subprocess import Popen, TimeoutExpired
from typing import IO, Any, ClassVar, TypeVar, cast

from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.interrupts import uninterrupted
from crab_env.kit.processes import start_python, take_stdout

GRACE_SECONDS = 2  # for a worker to flush its files, once it is no longer wanted

Item = TypeVar("Item")
Result = TypeVar("Result")

_SERVE = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); "
    f"from {__name__} import serve; serve()"
)


class ProcessDiedError(RuntimeError):
    """A worker crashed, exited or was closed before it had answered."""


class PythonProcess:
    """One worker, for one call at a time. It imports from the folders in `first`, then as we do.

    With `own_group`, the processes that it starts end with it, except on Windows.
    """

    def __init__(self, *first: str, own_group: bool = False) -> None:
        self._process, self._lifeline = _start(first, own_group)
        self._own_group = own_group
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._busy = False

    @property
    def status(self) -> int | None:
        """None while it lives."""
        return self._process.poll()

    def call(self, work: Callable[..., Result], *args: Any) -> Result:
        """What `work(*args)` returns there. What it raises is raised here."""
        (result,) = self.stream(_once, work, *args)
        return cast(Result, result)

    def stream(self, work: Callable[..., Iterable[Result]], *args: Any) -> Iterator[Result]:
        """What `work(*args)` yields there. Read it to its end before asking for more."""
        request = pickle.dumps((work, args))
        self._busy = True
        with suppress(OSError, ValueError):  # if it has gone, the reading says so
            _write(self._requests, request)
        while reply := _read(self._replies):
            finished, value = pickle.loads(reply)
            if not finished:
                yield value
                continue
            self._busy = False
            if value is not None:
                raise value
            return
        self._busy = False  # it is going by itself, and a kill would hide its status
        self.close()
        raise ProcessDiedError(f"its process ended, {_ending(self._process.returncode)}")

    def answer(self, value: object) -> None:
        """For work that has just put a question into its `stream`, with `ask`."""
        message = pickle.dumps(value)
        with suppress(OSError, ValueError):  # if it has gone, the stream says so
            _write(self._requests, message)

    def kill(self) -> None:
        self._process.kill()
        if self._own_group and sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        """Any thread may call this. A call that is under way then raises `ProcessDiedError`."""
        if self._busy:
            self.kill()
        with suppress(OSError):
            self._requests.close()
        with suppress(TimeoutExpired):
            self._process.wait(2 * GRACE_SECONDS)
        self.kill()
        self._process.wait()
        self._replies.close()
        if self._lifeline:
            self._lifeline.close()


def _start(first: tuple[str, ...], own_group: bool) -> tuple[Popen[bytes], IO[bytes] | None]:
    """A worker, and on Linux a pipe whose closing ends it by SIGIO.

    That works even if we are killed while it hangs inside C, where `_listen` cannot run.
    """
    if sys.platform != "linux":
        return start_python(_SERVE, *first, start_new_session=own_group), None
    import fcntl

    far, near = os.pipe()
    lifeline = os.fdopen(near, "wb")
    with os.fdopen(far, "rb"):
        process = start_python(_SERVE, *first, start_new_session=own_group, pass_fds=[far])
        fcntl.fcntl(far, fcntl.F_SETOWN, -process.pid if own_group else process.pid)
        fcntl.fcntl(far, fcntl.F_SETFL, os.O_ASYNC)
    return process, lifeline


def _ending(status: int) -> str:
    with suppress(ValueError):
        return f"by {signal.Signals(-status).name}" if status < 0 else f"with status {status}"
    return f"by signal {-status}"


def in_fresh_process(
    work: Callable[..., Result], *args: Any, first: tuple[str, ...] = ()
) -> Result:
    with closing(PythonProcess(*first)) as process:
        return process.call(work, *args)


class ProcessPool:
    """A `map` over `size` workers. One that dies is replaced, and its item is tried once more."""

    def __init__(self, size: int) -> None:
        self._threads = ThreadPoolExecutor(size)  # each waits on a worker of its own
        self._workers: dict[int, PythonProcess] = {}  # by thread
        self._lock = threading.Lock()
        self._closed = False

    def __call__(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        return self._threads.map(partial(self._do, work), items)

    def each(
        self, work: Callable[[Item], Result], items: Iterable[Item], keep: Callable[[Result], None]
    ) -> None:
        """Hand `keep` each result as it comes, and whatever is ready if the wait is cut short."""
        unkept: set[Future[Result]] = set()
        try:
            unkept.update(self._threads.submit(self._do, work, item) for item in items)
            for future in as_completed(unkept):
                with uninterrupted():
                    unkept.remove(future)
                    keep(future.result())
        finally:
            with uninterrupted():
                for future in [future for future in unkept if not future.cancel()]:
                    if future.done() and not future.exception():
                        keep(future.result())

    def _do(self, work: Callable[[Item], Result], item: Item) -> Result:
        for _ in range(2):
            worker = self._own_worker()
            try:
                return worker.call(work, item)
            except ProcessDiedError:
                with self._lock:
                    del self._workers[threading.get_ident()]
        raise BadInputError(f"a worker process died twice on {quoted(item)}")

    def _own_worker(self) -> PythonProcess:
        thread = threading.get_ident()
        with self._lock:
            if self._closed:
                raise ProcessDiedError("the pool is closed")
            if thread not in self._workers:
                self._workers[thread] = PythonProcess()
            return self._workers[thread]

    def close(self) -> None:
        """Work that is under way is abandoned."""
        with self._lock:
            self._closed = True
            workers = list(self._workers.values())
        self._threads.shutdown(wait=False, cancel_futures=True)
        with ThreadPoolExecutor() as together:
            list(together.map(PythonProcess.close, workers))
        self._threads.shutdown()


class _Owner:
    """A worker's two ways to the process that started it."""

    requests: ClassVar[SimpleQueue[bytes]] = SimpleQueue()
    replies: ClassVar[IO[bytes]]


def serve() -> None:
    """The worker's whole life. A reply is (False, a value) or, last, (True, an error or None)."""
    threading.Thread(target=_listen, args=(_take_stdin(), _Owner.requests), daemon=True).start()
    with suppress(OSError), take_stdout() as _Owner.replies:
        sys.stdout = sys.stderr  # which holds no line back, to be lost in a kill
        for request in iter(_Owner.requests.get, b""):
            for reply in _answer(request):
                _write(_Owner.replies, reply)


def ask(question: object) -> Any:
    """In a worker: put this into the owner's `stream`, and wait for its `answer`."""
    _write(_Owner.replies, pickle.dumps((False, question)))
    if not (answer := _Owner.requests.get()):
        os._exit(1)  # the owner has gone
    return pickle.loads(answer)


def _take_stdin() -> IO[bytes]:
    """The pipe from the owner, out of the reach of work that reads its standard input."""
    pipe = os.fdopen(os.dup(0), "rb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    return pipe


def _listen(pipe: IO[bytes], requests: SimpleQueue[bytes]) -> None:
    """In a thread, so that work which hangs does not outlive its owner."""
    while request := _read(pipe):
        requests.put(request)
    requests.put(b"")
    time.sleep(GRACE_SECONDS)
    os._exit(1)


def _answer(request: bytes) -> Iterator[bytes]:
    try:
        work, args = pickle.loads(request)
        for value in work(*args):
            yield pickle.dumps((False, value))
    except Exception as error:
        yield _failure(error)
    else:
        yield pickle.dumps((True, None))


def _failure(error: Exception) -> bytes:
    where = f"In the worker:\n{traceback.format_exc()}"
    error.add_note(where)
    try:
        reply = pickle.dumps((True, error))
        pickle.loads(reply)
    except Exception:  # not every exception can make the journey
        return pickle.dumps((True, RuntimeError(where)))
    return reply


def _once(work: Callable[..., Result], *args: Any) -> list[Result]:
    return [work(*args)]


def _write(pipe: IO[bytes], message: bytes) -> None:
    pickle.dump(message, pipe)  # as bytes, so that one which will not load spoils no other
    pipe.flush()


def _read(pipe: IO[bytes]) -> bytes:
    """Empty once either end has closed."""
    try:
        return cast(bytes, pickle.load(pipe))
    except (EOFError, OSError, ValueError, pickle.UnpicklingError):
        return b""
