import socket
import sys
from types import ModuleType

import pytest

from crab_env import BadInputError
from crab_training.cluster import Cluster


def test_without_ray_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(BadInputError, match=r"crab-env\[cluster\]"):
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
