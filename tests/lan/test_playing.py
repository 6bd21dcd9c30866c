"""Whole rounds of both games, over loopback."""

import json
import subprocess
import sys

import pytest

from crab_agents.routing.seating import NamedPlayer
from crab_agents.seating import seat_at
from crab_env import BadInputError
from crab_env.kit.net.addresses import Address
from crab_env.kit.net.messages import Reason, Start
from crab_env.kit.net.room import Room
from crab_env.play.lan.race import Course, Crabminer
from crab_env.replays import Replay, verify
from crab_env.routing import Board, Round, bot
from crab_env.routing import Replay as RoutingReplay
from crab_env.routing.lan import Dials, Routing
from crab_env.routing.players import play

SHORT_RACE = Course("Test", 1, {"goal": {"earned": 120}, "minutes": 4})


def test_agents_play_versus_just_as_they_would_on_one_machine(host):
    names = ["fierce", "easy", "normal", "random", "idle"]
    table = host(setup=Dials(round=900).setup(), bots=("fierce",))
    for name in names:
        table.join(name, agent=name)
    watcher = table.join("Watcher", watch=True)
    table.play_round()
    board = Board(watcher.round.world.board.level, paced=True)
    play(Round(board), [bot(name, board, seat) for seat, name in enumerate(["fierce", *names])])
    assert {client.round.world.state_hash() for client in table.clients} == {board.state_hash()}
    (kept,) = watcher.round.kept
    assert RoutingReplay.read(kept).verify().board.state_hash() == board.state_hash()


def test_agents_race_just_as_they_would_alone(host):
    names = ["advisor", "random", "idle"]
    table = host(Crabminer(seat_at), SHORT_RACE.setup())
    for name in names:
        table.join(name, agent=name)
    table.play_round()
    assert len({client.round.world.state_hash() for client in table.clients}) == 1
    for name, path in zip(names, table.clients[0].round.kept, strict=True):
        replay = Replay.read(path)
        alone = seat_at(name, SHORT_RACE.start(7))
        alone.advance(replay.recording.ticks)
        assert verify(replay).divergence is None
        assert (replay.player, replay.won_at) == (name, alone.game.won_at)
        assert replay.recording.inputs == alone.game.inputs()
    assert Replay.read(table.clients[0].round.kept[0]).won_at


def test_a_lane_stops_at_the_same_tick_however_time_is_dealt_out():
    ends = set()
    for stride in 1, 7, 5000:
        race = Crabminer(seat_at).begin(Start(1, SHORT_RACE.setup(), 3, ["Ann"]))
        while not race.over:
            race.advance(stride)
        ends.add((race.ticks, race.state_hash()))
    assert len(ends) == 1
    assert 0 <= race.ticks - race[0].game.won_at < 60


def test_an_agent_that_drops_comes_back_to_its_seat(host):
    table = host(setup=Dials(round=9000).setup())
    table.join("Ann", agent="normal")
    gone = table.join("Bo", agent="fierce")
    table.hosting.do(Room.begin)
    table.until(lambda: gone.round and gone.round.world.ticks > 100)
    gone.close()
    table.until(lambda: table.clients[0].round.status.held == [1])
    back = table.join("Bo", agent="fierce")
    table.until(lambda: back.round and back.round.known and not back.round.status.held)
    returned_at = back.round.known
    table.until(lambda: back.round.world.ticks > returned_at + 600)
    table.hosting.do(Room.end)
    table.until(lambda: not back.playing)
    assert (back.round.seat, back.round.desyncs) == (1, [])
    assert table.room.referee.match.inputs_of(1)[-1][0] > returned_at
    assert RoutingReplay.read(back.round.kept[0]).players == ["Ann", "Bo 🤖"]


def test_a_desync_is_told_to_all_and_recorded_and_the_replay_still_verifies(host, tmp_path):
    table = host()
    ann, bo = (table.join(name, agent="easy", replays=tmp_path / name) for name in ("Ann", "Bo"))
    table.hosting.do(Room.begin)
    table.until(lambda: bo.round)
    bo.round.world.board.scores[1] += 50
    table.until(lambda: all(map(table.has_played, table.clients)) and ann.round.desyncs)
    for client in ann, bo:
        replay, report = client.round.kept
        assert [each["name"] for each in json.loads(report.read_text())["desyncs"]] == ["Bo"]
        played = RoutingReplay.read(replay).verify()
        assert played.board.state_hash() == table.room.referee.world.state_hash()
    assert bo.round.desyncs[0].tick < 200


def test_when_the_host_closes_the_round_is_kept_as_far_as_it_went(host):
    table = host(speed=1, bots=("easy",))
    ann = table.join("Ann")
    table.hosting.do(Room.begin)
    table.until(lambda: ann.round)
    ann.give((0, 0, "R"))
    table.until(lambda: ann.round.world.board.post_at(0, 0))
    table.hosting.close()
    table.until(lambda: ann.ended)
    assert ann.ended is Reason.CLOSED
    assert RoutingReplay.read(ann.round.kept[0]).verify().board.post_at(0, 0).seat == 1


def test_a_headless_host_starts_when_full_and_exits_at_the_end(tmp_path):
    def crab(*words):
        command = [sys.executable, "-c", "from crab_env.cli import main; main()", "lan", *words]
        return subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")

    options = "--game routing --players 1 --bot easy --best-of 3 --minutes 0.4 --port 0 --headless"
    with crab("host", *options.split(), "--passphrase=p", f"--replays={tmp_path / 'r'}") as host:
        try:
            address = host.stdout.readline().split()[-1]
            agent = crab("join", address, "--agent", "fierce", "--passphrase=p")
            said = [each.communicate(timeout=120)[0] for each in (agent, host)]
        finally:
            host.kill()
    assert (agent.returncode, host.returncode) == (0, 0)
    hashes = [[line for line in text.splitlines() if "State hash" in line] for text in said]
    assert hashes[0] == hashes[1]
    assert len(hashes[0]) == len(list((tmp_path / "r").iterdir())) >= 2


def test_an_agent_that_fails_is_named_and_a_bot_plays_on(host, tmp_path):
    (file := tmp_path / "mine.py").write_text("class A:\n    def act(self, *seen): return 1 / 0")
    table = host(Routing(NamedPlayer), bots=("easy",))
    mine, watcher = table.join("Mine", agent=f"{file}:A"), table.join("Bo", watch=True)
    with pytest.raises(BadInputError, match=r"mine\.py:A: ZeroDivisionError"):
        table.play_round()
    mine.close()
    table.until(lambda: table.has_played(watcher))
    assert (watcher.round.world.over, watcher.round.helped) == (True, {1})


@pytest.mark.parametrize("text", ["", "a b", "host:", "host:0", "host:99999", "ws://a", "a/b", "é"])
def test_a_wrong_address_is_named(text):
    with pytest.raises(BadInputError, match="is not an address"):
        Address.parse(text)
