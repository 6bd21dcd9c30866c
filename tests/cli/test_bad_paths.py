"""Every option that names a file, with names that no file can have, and codes in their place."""

import os
from importlib.util import find_spec

import pytest

from crab_env.replays import codes
from crab_env.replays.library import open_replay
from crab_env.scenarios.challenges import load_challenge
from tests.released.samples import ADVISORS_WIN

READING = [
    *("play --scenario @.toml", "play --race @.json", "play --challenge @"),
    *("watch @.json", "watch @.txt", "watch @", "watch idle --scenario @"),
    *("bench @.json", "bench @.npz", "bench @.py:A", "bench idle --against @"),
    *("replay list @", "replay verify @", "replay share @", "replay solve @"),
    *("replay export @ --out a.npz", "shot --scenario @", "shot --agent @.json"),
    *("train --out run --config @", "train --out run --scenario @"),
    "tune --out tuned.json --start @",
    *("routing solve @", "routing verify @", "routing share @"),
    *("routing bench @.npz", "routing bench @.py:A", "routing bench idle --map @.txt"),
    "routing train --out run --config @",
]
WRITING = [
    *("bench idle --json @", "bench idle --csv @", "bench idle --report @"),
    *("bench idle --replays @", "replay export GAME --out @.npz"),
    *("replay solve rush_order --out @.json", "shot --out @.png", "speed --json @"),
    *("routing bench idle --json @", "routing bench idle --replays @"),
    *("tune --out @.json", "routing levels --out @"),
]
if find_spec("sb3_contrib"):
    READING += ["train --out run --imitate @.npz", "train --out @ --resume"]
    WRITING += ["train --out @", "train --out @ --seeds 2", "routing train --out @"]


@pytest.mark.parametrize("command", READING + WRITING)
def test_an_impossible_path_is_one_line_and_status_2(crab, tmp_path, command):
    (tmp_path / "locked").mkdir(mode=0)
    (tmp_path / "file").touch()
    names = ["x" * 300, "file/x"]
    names += [] if os.access(tmp_path / "locked", os.X_OK) else ["locked/x"]  # root may go in
    names += ["~nosuchuser/x"] if command in READING else []
    for name in names:
        words = (word.replace("GAME", str(ADVISORS_WIN)) for word in command.split())
        status, said = crab(*(word.replace("@", name) for word in words))
        assert (status, said.err.count("\n")) == (2, 1), said.err
        assert name[:4] in said.err


def test_sharing_a_code_gives_it_back_clean(crab):
    for shared in (open_replay(str(ADVISORS_WIN)), load_challenge("rush_order")):
        code = codes.encode(shared)
        status, said = crab("replay", "share", f"“{code[:50]}\n{code[50:]}”")
        assert (status, said.out) == (0, code + "\n")
    assert "cut short" in crab("replay", "share", code[:-9])[1].err
