import socket
import sys
from types import ModuleType, SimpleNamespace
from unittest.mock import Mock

import pytest

from crab_env import BadInputError
from crab_training.cluster import Cluster
from crab_training.jobs import as_finished


def test_without_ray_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(BadInputError, match=r'pip install "\.\[cluster\]"'):
        Cluster("auto")


@pytest.mark.parametrize("address", ["local", "", ":6379", "127.0.0.1:99999", "127.0.0.1:port"])
def test_a_malformed_address_never_reaches_ray(monkeypatch, address):
    monkeypatch.setitem(sys.modules, "ray", ModuleType("ray"))
    with pytest.raises(BadInputError, match="HOST:PORT"):
        Cluster(address)


def test_an_address_where_nothing_listens_is_refused_at_once(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", ModuleType("ray"))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(BadInputError, match="no Ray cluster answers"):
            Cluster(f"127.0.0.1:{deaf.getsockname()[1]}")


def test_rays_refusal_to_start_is_one_line(monkeypatch):
    init = Mock(side_effect=ValueError("Ray Client requires pip package"))
    monkeypatch.setitem(sys.modules, "ray", SimpleNamespace(init=init))
    with pytest.raises(BadInputError, match="requires pip package"):
        Cluster("auto")


def test_each_result_is_kept_once_in_the_order_that_ray_finishes_them(monkeypatch):
    last_first = SimpleNamespace(
        init=Mock(),
        remote=lambda **_: lambda work: SimpleNamespace(remote=work),
        wait=lambda tasks: (tasks[-1:], tasks[:-1]),
        get=lambda task: task,
    )
    monkeypatch.setitem(sys.modules, "ray", last_first)
    monkeypatch.setattr("crab_training.cluster.MOST_IN_FLIGHT", 2)
    kept = []
    as_finished(Cluster("auto"), str, range(4), kept.append)
    assert kept == ["1", "2", "3", "0"]
