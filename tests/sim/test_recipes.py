"""The manual's recipes for changing the simulation, followed on a copy, break no stored game."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import crab_env
from tests.released.samples import RELEASE

WHIRLPOOL = """
from crab_env.sim.luck import Timetable

class Whirlpool(Timetable):
    def __init__(self):
        super().__init__(first=5.0, pause=(10.0, 20.0), lasts=4.0)

def run(game):
    if game.whirlpool.begins(game.clock.seconds):
        game.tally.whirlpools += 1
        game.bank.credits += 1 + game.level(NET)
    game.whirlpool.ends(game.clock.seconds)

from crab_env.sim.upgrades import NET
"""
TRIAL_RULES = """
import dataclasses
from crab_env.sim.hashing import fields
from crab_env.sim.readout import Section
from crab_env.sim.rules import register
from crab_env.sim.upgrades import NET
from crab_env.sim.verbs import site_verbs
from crab_env.sim.versions import hashed_0

def show_whirlpool(game, out):
    out.flag("whirlpool", game.whirlpool.on)

upgrades = (*RULES_0.upgrades, NET)
added = {"Game": "whirlpool", "Tally": "whirlpools", "Whirlpool": hashed_0.FIELDS["Surge"]}
RULES_9 = register(dataclasses.replace(
    RULES_0,
    version=9,
    upgrades=upgrades,
    verbs=site_verbs(upgrades),
    timetables=(*RULES_0.timetables, "whirlpool"),
    streams=RULES_0.streams | {"whirlpool": "whirlpool.luck"},
    observation=(*RULES_0.observation, Section(show_whirlpool)),
    hashed=fields(hashed_0.FIELDS, added),
))
"""
EDITS = [
    ("tally.py", "        self.scans = 0\n", r"\g<0>        self.whirlpools = 0\n"),
    ("**/*.py", r"\bloiters_until\b", "dawdles_until"),
    ("**/*.py", r"\bTO_HOLE\b", "TO_DEPOSIT"),
    ("upgrades.py", "\nUPGRADES: Final = \\[", r'NET = Upgrade("net", "Net", [9], "")\g<0>NET,'),
    ("game.py", "\nfrom crab_env.sim.tally", r"\nfrom crab_env.sim.sea import whirlpool\g<0>"),
    ("game.py", "        self.surge = ", r"        self.whirlpool = whirlpool.Whirlpool()\n\g<0>"),
    ("tick.py", "    turtle,\n", r"\g<0>    whirlpool,\n"),
    ("tick.py", "    surge.run", r"    whirlpool.run(game)\n\g<0>"),
]


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    """Runs code on the changed copy, which is not compiled."""
    folder = tmp_path_factory.mktemp("changed")
    built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "fonts")
    shutil.copytree(Path(crab_env.__file__).parent, folder / "crab_env", ignore=built)
    sim = folder / "crab_env" / "sim"
    for files, old, new in EDITS:
        edits = 0
        for path in sim.glob(files):
            text, count = re.subn(old, new, path.read_text(encoding="utf-8"))
            path.write_text(text, encoding="utf-8")
            edits += count
        assert edits, old
    (sim / "sea" / "whirlpool.py").write_text(WHIRLPOOL)
    with (sim / "versions" / "__init__.py").open("a") as file:
        file.write(TRIAL_RULES)

    def run(code):
        result = subprocess.run(
            [sys.executable, "-c", code, RELEASE],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(folder)},
            capture_output=True,
            encoding="utf-8",
        )
        assert result.returncode == 0, result.stderr
        return result.stdout.split()

    return run


def test_the_releases_save_and_code_still_open(changed):
    printed = changed("""
import sys
from pathlib import Path
from crab_env.play.profile.saves import Save
from crab_env.replays import verify
from crab_env.replays.library import open_replay

release = Path(sys.argv[1])
save = Save.read(release / "home/saves/game.json")
print(save.play().state_hash() == save.state_hash)
print(verify(open_replay(str(min(release.glob("codes/game*"))))).divergence)
""")
    assert printed == ["True", "None"]


def test_v0_keeps_its_spaces(changed):
    printed = changed("import crab_env as c; print(*c.VERB_NAMES, *c.OBSERVATION_NAMES)")
    assert printed == crab_env.VERB_NAMES + crab_env.OBSERVATION_NAMES


def test_the_trial_rules_have_the_upgrade_and_the_event_and_can_be_stored(changed):
    printed = changed("""
import gymnasium as gym
from crab_env.recording import Recording
from crab_env.replays import Replay, codes, verify

envs = gym.make_vec("crab_env:Crabminer-v0", 2, workers=2, rules=9)
envs.reset(seed=0)
for verb in ["build:net", "insure", "wait"]:
    observations, *_ = envs.step([envs.verb_names.index(verb)] * 2)
print(observations[:, [envs.observation_names.index(n) for n in ("level:net", "whirlpool")]].all())
replay = codes.decode(codes.encode(Replay.of(Recording.of(envs.get_attr("game")[1]))))
print(replay.recording.rules, *dict(replay.recording.inputs).values(), verify(replay).divergence)
for version in 0, 9:
    try:
        gym.make("crab_env:Crabminer-v0", scenario={"upgrades": {"net": 1}}, rules=version)
        print("made")
    except ValueError:
        print("refused")
""")
    assert printed == ["True", "9", "build:net", "insure", "None", "refused", "made"]
