import importlib

import pytest

from tools import public_names

pytest.importorskip("stable_baselines3", reason="one public module needs the train extra")

PROMISED = set(public_names.LIST.read_text(encoding="utf-8").splitlines())


def test_every_promise_is_kept():
    assert sorted(PROMISED - set(public_names.promises())) == []


def test_every_public_name_is_promised():
    new = sorted(set(public_names.promises()) - PROMISED)
    assert new == [], "run `python -m tools.public_names`"


@pytest.mark.parametrize(("module", "names"), public_names.listed().items())
def test_the_page_lists_just_what_a_package_exports(module, names):
    found = importlib.import_module(module)
    exported = getattr(found, "__all__", [name for name in names if hasattr(found, name)])
    assert sorted(exported) == sorted(names)
