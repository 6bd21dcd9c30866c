import importlib

import pytest

from tools import public_names

pytest.importorskip("stable_baselines3", reason="one public module needs the train extra")

PROMISED = set(public_names.LIST.read_text(encoding="utf-8").splitlines())


def test_every_promise_is_kept():
    """To require only the first few of the arguments that were required keeps that promise."""
    kept = set(public_names.promises())
    fewer = tuple(line.replace(")", ", ") for line in kept if " requires (" in line)
    assert [line for line in sorted(PROMISED - kept) if not line.startswith(fewer)] == []


def test_every_public_name_is_promised():
    new = sorted(set(public_names.promises()) - PROMISED)
    assert new == [], "run `python -m tools.public_names`"


@pytest.mark.parametrize(("module", "names"), public_names.listed().items())
def test_the_page_lists_just_what_a_package_exports(module, names):
    found = importlib.import_module(module)
    exported = getattr(found, "__all__", [name for name in names if hasattr(found, name)])
    assert sorted(exported) == sorted(names)
