"""Results that can be checked: `crab verify`, `--sealed` and `--resume`."""

import json
import lzma
import pickle
from pathlib import Path

import pytest

from crab_env.kit import workers
from crab_env.replays import Replay
from crab_training import games, worlds
from crab_training.benchmark import Benchmark

SHORT = {"goal": {"earned": 150}, "minutes": 3}
# It looks its world up, plays each plan with the true luck, and follows the best.
TRICKSTER = """
from crab_agents.protocol import agent_seed
from crab_env import CrabminerEnv
WORLDS = {agent_seed(world): world for world in range(10_000)}
class Honest:
    verb = 0
    def act(self, observation, mask):
        verb, self.verb = self.verb, 0
        return verb
class Trickster(Honest):
    def reset(self, context):
        if context.seed in WORLDS:
            self.verb = min(range(9), key=lambda verb: minutes(WORLDS[context.seed], verb))
def minutes(world, verb):
    env = CrabminerEnv({"goal": {"earned": 150}, "minutes": 3})
    env.reset(seed=world)
    step = env.step(verb)
    while not any(step[2:4]):
        step = env.step(0)
    return step[4]["minutes"]
"""
BENCH = ["bench", "--scenario", "short.json", "--seeds", "3", "--jobs", "1", "--json", "out.json"]


@pytest.fixture(autouse=True)
def _files(crab):
    Path("short.json").write_text(json.dumps(SHORT))
    Path("mine.py").write_text(TRICKSTER)


def results():
    return json.loads(Path("out.json").read_text())


def test_the_seed_trick_pays_in_the_open_and_gains_nothing_when_sealed(crab):
    trick = [*BENCH, "mine.py:Trickster", "--against", "mine.py:Honest"]
    crab(*trick)
    assert results()["standings"][0]["difference"]["value"] < -0.1
    status, said = crab(*trick, "--sealed", "--replays", "games")
    sealed = results()
    assert (status, sealed["standings"][0]["difference"]["value"]) == (0, 0)
    assert f"3 sealed worlds (seeds {sealed['first_seed']} to" in said.out
    revealed = sorted(Replay.read(path).recording.seed for path in Path("games").iterdir())
    assert revealed == [game["seed"] for game in sealed["episodes"]]
    assert "3 sealed worlds" in crab("verify", "out.json", "--jobs", "1")[1].out
    assert Benchmark(["idle"], range(3), baseline="idle", sealed=True).seeds[0] not in revealed


def test_nothing_that_reaches_a_sealed_agent_holds_the_seed(monkeypatch):
    class Forker:
        step_seconds = 30

        def reset(self, context):
            self.fork = context.fork

        def act(self, observation, mask):
            self.fork(), self.fork()
            return 0

    sent = []
    real = workers._write
    monkeypatch.setattr(workers, "_write", lambda pipe, data: (sent.append(data), real(pipe, data)))
    benchmark = Benchmark({"mine": Forker}, range(1), SHORT, "mine", track="seas", sealed=True)
    (game,) = benchmark.run().episodes
    assert (game.forked, game.error, game.seed in worlds.SEALED) == (True, None, True)
    spellings = str(game.seed).encode(), game.seed.to_bytes(8, "little")
    assert any(spelt in pickle.dumps(game) for spelt in spellings)
    assert any(b"fork " in message for message in sent)
    assert not any(spelt in message for message in sent for spelt in spellings)


def test_an_agent_that_forks_plays_the_same_game_from_another_process():
    short = {"minutes": 1.1}
    here, apart = (
        Benchmark(["planner"], range(1), short, "planner", think_seconds=limit).run().to_json()
        for limit in (None, 300)
    )
    assert here == apart
    assert json.loads(here)["episodes"][0]["forked"]


def change(table, path, value):
    *parents, last = path
    for key in parents:
        table = table[key]
    if value is None:
        del table[last]
    else:
        table[last] = value(table[last])


@pytest.mark.parametrize(
    ("path", "value", "status", "complaint"),
    [
        (["episodes", 1, "minutes"], lambda old: old - 1 / 3600, 1, "seed 1: it claims minutes"),
        (["episodes", 0, "earned"], lambda old: old + 1, 1, "it claims earned"),
        (["episodes", 0, "moves"], lambda old: "5 5 " + old, 1, "not allowed"),
        (["episodes", 0, "moves"], lambda old: "+3", 1, "stop before"),
        (["episodes", 0, "moves"], lambda old: old + " +999999999", 1, "go on after"),
        (["episodes", 0, "moves"], lambda old: "193", 1, "not a move"),
        (["episodes", 0, "seed"], lambda old: 1, 1, "twice"),
        (["episodes", 2], None, 1, "1 are missing"),
        (["standings", 0, "mean", "value"], lambda old: old - 0.01, 1, "standing: it claims mean"),
        (["standings", 0, "ahead"], lambda old: 0.5, 1, "it claims ahead"),
        (["baseline", "episodes", 0, "minutes"], lambda old: 99.0, 1, "advisor on seed 0"),
        (["limit_minutes"], lambda old: 2.0, 1, "time limit"),
        (["scenario", "goal", "threshold"], lambda old: 6000, 1, "stop before"),
        (["episodes", 0, "step_seconds"], lambda old: 1, 2, "step_seconds"),
        (["episodes", 0, "moves"], None, 2, "no moves"),
        (["version"], lambda old: 2, 2, "newer version"),
    ],
)
def test_a_result_file_with_one_thing_changed_fails(crab, path, value, status, complaint):
    table = json.loads(Benchmark(["expert"], range(3), SHORT).run().to_json())
    change(table, path, value)
    Path("changed.json").write_text(json.dumps(table))
    got, said = crab("verify", "changed.json", "--jobs", "1")
    assert (got, complaint in said.out + said.err) == (status, True), said


@pytest.mark.parametrize("track", ["classic", "seas", "expedition", "achievements"])
def test_a_true_file_verifies_with_its_forfeits_and_gives_its_replays(crab, track):
    class Brittle:
        step_seconds, verbs = 7, iter([5, 0, 0, 190])

        def act(self, observation, mask):
            return next(self.verbs)

    agents = {"random": "random", "brittle": Brittle}
    played = Benchmark(agents, range(2), {"minutes": 1.05}, track=track).run()
    Path("out.json.xz").write_bytes(lzma.compress(played.to_json()))
    status, said = crab("verify", "out.json.xz", "--jobs", "1", "--replays", "games")
    assert (status, said.out.splitlines()[0]) == (
        0,
        f"Verified: {track} on 2 test worlds (seeds 0 to 1), from a scenario",
    )
    kept = {
        (each.player, each.recording.seed): each
        for each in map(Replay.read, Path("games").iterdir())
    }
    assert kept["random", 1].recording.inputs == played.plotted["random"][1].recording.inputs


@pytest.mark.parametrize("options", [[], ["--sealed"]])
def test_a_resumed_run_plays_only_what_is_missing_and_gives_the_same_file(
    crab, monkeypatch, options
):
    command, played, real = [*BENCH, "idle", "--against", "idle", *options], [], games._play_entry

    def counting(config, entry):
        played.extend(entry[1])
        if len(played) == 3:
            raise KeyboardInterrupt
        return real(config, entry)

    monkeypatch.setattr(games, "_play_entry", counting)
    assert "was interrupted" in crab(*command, "--resume")[1].err
    assert crab(*command)[0] == 130
    (journal,) = Path("home/benchmarks").iterdir()
    with journal.open("ab") as file:
        file.write(b'\n{"outcome": {"age')  # as a kill would leave it
    assert crab(*command, "--resume")[0] == 0
    first, resumed = played[0], results()
    assert played == [first, first + 1, first + 2, first + 2]
    assert not journal.exists()
    crab(*BENCH, "idle", "--against", "idle", "--first-seed", str(first))
    assert resumed == results() | {"sealed": bool(options)}


def test_a_run_is_not_resumed_with_an_agent_that_has_changed(crab):
    Path("mine.py").write_text(f"{TRICKSTER}\n    \nclass Down:\n def act(self, *_): return 0")
    command = [*BENCH, "idle", "mine.py:Down"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(games, "remote_agent", _only_checks(games.remote_agent))
        assert crab(*command)[0] == 130
    Path("mine.py").write_text("class Down:\n def act(self, *_): return 1")
    status, said = crab(*command, "--resume")
    assert (status, "mine.py:Down has changed" in said.err) == (2, True)


def _only_checks(real):
    def remote_agent(source, track, seed, think_seconds):
        if seed:
            raise KeyboardInterrupt
        return real(source, track, seed, think_seconds)

    return remote_agent
