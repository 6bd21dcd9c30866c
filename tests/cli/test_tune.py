from pathlib import Path

from crab_agents import load_agent
from crab_agents.playbook import shipped_playbook
from crab_training import tuning


def test_tuning_writes_a_new_agent_the_same_each_time_and_overwrites_nothing(crab, monkeypatch):
    monkeypatch.setattr(tuning, "PAIRS", 2)
    for name in "a.json", "b.json":
        assert crab("tune", "--out", name, "--rounds", "1", "--jobs", "1")[0] == 0
    assert shipped_playbook() != load_agent("a.json").book == load_agent("b.json").book

    status, output = crab("tune", "--out", "a.json", "--seed", "1")
    assert (status, "exists already" in output.err) == (2, True)
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()


def test_tuning_ends_with_the_command_that_compares_on_the_same_track(crab, monkeypatch):
    monkeypatch.setattr(tuning, "PAIRS", 1)
    _, output = crab("tune", "--out", "a.json", "--track", "sprint", "--rounds", "1", "--jobs", "1")
    assert "crab bench a.json --track sprint --against expert " in output.out
