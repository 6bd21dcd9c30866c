import os

import pytest

from crab_env import BadInputError
from crab_training.jobs import workers


def name_or_die(path):
    """Dies the first time on a file named "once", and every time on one named "always"."""
    if path.name == "always" or (path.name == "once" and not path.exists()):
        path.touch()
        os._exit(1)
    return path.name


def test_a_lost_worker_costs_no_result_but_a_deadly_task_is_an_error(tmp_path):
    names = ["a", "once", "b", "c"]
    with workers(2) as pool:
        assert list(pool(name_or_die, [tmp_path / name for name in names])) == names
        with pytest.raises(BadInputError, match="died twice"):
            list(pool(name_or_die, [tmp_path / "always"]))
