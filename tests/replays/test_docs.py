import re
import tomllib
from pathlib import Path

from crab_env.play.profile.settings import Settings
from crab_env.replays import Replay, verify
from crab_env.scenarios.challenges import BUILT_IN, load_challenge

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def block(name, language):
    (code,) = re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)
    return code


def test_the_recording_example_writes_a_true_replay(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(block("replays.md", "python"))
    (path,) = (tmp_path / "games").iterdir()
    assert verify(Replay.read(path)).divergence is None


def test_the_example_challenge_and_replay_can_be_read(tmp_path):
    assert load_challenge(tomllib.loads(block("editor.md", "toml"))).title == "Pearl diver"
    (tmp_path / "example.json").write_text(block("formats.md", "json"))
    assert Replay.read(tmp_path / "example.json").recording.play().stats()["hires"] == 1


def test_every_challenge_and_setting_is_listed():
    assert [name for name in BUILT_IN if f"`{name}`" not in page("contests.md")] == []
    assert {
        name for name in Settings.__struct_fields__ if f"`{name}`" not in page("formats.md")
    } == set()
