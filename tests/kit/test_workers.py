import os
import re
import sys
import threading
import time
from contextlib import closing

import pytest
from filelock import FileLock

from crab_env.kit.processes import start_python
from crab_env.kit.workers import ProcessDiedError, ProcessPool, PythonProcess


class TwoPartError(Exception):
    def __init__(self, first, second):
        super().__init__(f"{first} {second}")


def raise_what_will_not_unpickle():
    raise TwoPartError("cracked", "shell")


def chatter():
    print("aloud")
    os.write(1, b"louder\n")
    return sys.stdin.read()


def hang_holding(lock):
    with FileLock(lock):
        yield "held"
        if sys.platform == "linux":
            re.match("(a*)*b", "a" * 99)  # never lets go of the GIL
        time.sleep(600)


def die_once_or_always(path):
    if path.name == "always" or (path.name == "once" and not path.exists()):
        path.touch()
        os._exit(1)
    return path.name


@pytest.fixture
def process():
    with closing(PythonProcess()) as process:
        yield process


def test_a_worker_outlasts_its_works_errors_prints_and_reads(capfd):
    with closing(PythonProcess()) as process:
        with pytest.raises(ZeroDivisionError):
            process.call(divmod, 1, 0)
        with pytest.raises(RuntimeError, match="cracked shell"):
            process.call(raise_what_will_not_unpickle)
        assert process.call(chatter) == ""
        assert list(process.stream(range, 3)) == [0, 1, 2]
    assert capfd.readouterr() == ("", "aloud\nlouder\n")


@pytest.mark.parametrize("leave", [os._exit, sys.exit])
def test_an_exit_is_an_error_even_with_status_0(process, leave):
    for _ in range(2):
        with pytest.raises(ProcessDiedError, match="status 0"):
            process.call(leave, 0)


def test_closing_a_worker_ends_a_call_that_hangs(process, tmp_path):
    messages = process.stream(hang_holding, tmp_path / "lock")
    assert next(messages) == "held"
    threading.Timer(0.05, process.close).start()
    with pytest.raises(ProcessDiedError):
        next(messages)


def test_a_hung_worker_ends_when_its_owner_is_killed(tmp_path):
    lock = tmp_path / "lock"
    code = f"""
from {__name__} import PythonProcess, hang_holding
for message in PythonProcess().stream(hang_holding, {str(lock)!r}):
    print(message, flush=True)
"""
    with start_python(code) as owner:
        assert owner.stdout.readline().strip() == b"held"
        owner.kill()
    with FileLock(lock, timeout=60) as freed:
        assert freed.is_locked


def test_a_lost_worker_costs_no_result_but_a_deadly_item_is_an_error(tmp_path):
    names = ["a", "once", "b", "c"]
    with closing(ProcessPool(2)) as pool:
        assert list(pool(die_once_or_always, [tmp_path / name for name in names])) == names
        with pytest.raises(ValueError, match="died twice"):
            list(pool(die_once_or_always, [tmp_path / "always"]))


def test_closing_a_pool_abandons_its_work():
    with closing(ProcessPool(2)) as pool:
        results = pool(time.sleep, [0, 600, 600, 600])
        next(results)
    with pytest.raises(ProcessDiedError):
        next(results)
