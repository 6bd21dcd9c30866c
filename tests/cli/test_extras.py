import sys

import pytest


@pytest.mark.parametrize(
    ("module", "extra", "command"),
    [
        ("mcp", "llm", "mcp"),
        ("minari", "offline", "datasets"),
        ("h5py", "offline", "replay export games --minari mine-v0"),
        ("torch", "train", "train --out run"),
        ("sb3_contrib", "train", "routing train --out run"),
        ("ray", "cluster", "bench idle --ray auto"),
    ],
)
def test_without_its_extra_a_command_says_what_to_install(
    crab, monkeypatch, module, extra, command
):
    monkeypatch.setitem(sys.modules, module, None)
    status, printed = crab(*command.split())
    assert (status, printed.out) == (2, "")
    assert printed.err.endswith(f'pip install ".[{extra}]"\n')
