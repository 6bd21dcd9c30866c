"""The trials whose figures are in docs/lan.md. Each prints what it measured."""

import statistics
import time
from collections import Counter
from contextlib import closing

import pytest

from crab_env import replays, routing
from tools.lan.network import Network

AGENTS = {
    "crabminer": ["advisor", "all_hands", "expert", "advisor", "random", "idle"],
    "routing": ["fierce", "normal", "easy", "lookahead", "random", "learned"],
}


@pytest.fixture
def network(tmp_path):
    with closing(Network(tmp_path)) as network:
        yield network


def host_on(machine, options):
    host = machine.crab(f"lan host --headless {options}")
    host.says("^Hosting")
    return host


def join(machine, host, options):
    return machine.crab(f"lan join {host.said('^Hosting')[0].split()[-1]} {options}")


def verified(machine):
    """How many replays a machine has kept. Each must be true."""
    races = [*machine.home.glob("replays/*.json")]
    assert not any(replays.verify(replays.Replay.read(path)).divergence for path in races)
    rounds = [routing.Replay.read(path).verify() for path in machine.home.glob("routing/*/*.json")]
    return len(races) + len(rounds)


def agree(programs):
    assert [program.status() for program in programs] == [0] * len(programs)
    hashes = [program.said("^State hash") for program in programs]
    assert hashes == [hashes[0]] * len(programs)
    return hashes[0]


@pytest.mark.parametrize("game", AGENTS)
def test_six_agents_and_two_spectators(network, game):
    host = host_on(network.machine(), f"--game {game} --players 6 --seed 1")
    machines = [network.machine() for _ in range(8)]
    guests = [join(machines[n], host, "--watch --headless") for n in (6, 7)]
    host.says("spectator 2 is watching")
    guests += [
        join(on, host, f"--agent {a}") for on, a in zip(machines, AGENTS[game], strict=False)
    ]
    (result,) = agree([host, *guests])
    assert not host.said("A bot")
    assert verified(machines[7]) == (6 if game == "crabminer" else 1)
    print(f"\n{result}, after {host.says('^State') - host.says('^Round'):.1f} s")


def test_hosts_are_found_and_vanish(network):
    early = host_on(network.machine(), "--title early")
    host_on(network.machine(), "--title hidden --no-announce")
    looker = network.machine()
    browser = looker.python("-m", "tools.lan.visitors", "browse")
    found = browser.says("games: early$") - browser.says("games:$")
    late = host_on(network.machine(), "--title late --game routing --passphrase p")
    appeared = browser.says("games: early late$") - late.says("^Hosting")
    listing = looker.crab("lan list")
    assert listing.status() == 0
    print("", *listing.said(""), sep="\n")
    assert len(listing.said("0 of 2")) == 2
    at = time.monotonic()
    early.process.terminate()
    closed = browser.says("games: late$", at) - at
    at = time.monotonic()
    late.process.kill()
    killed = browser.says("games:$", at) - at
    print(f"found in {found:.1f} s, and a new one in {appeared:.1f} s")
    print(f"gone in {closed:.1f} s when closed, and {killed:.1f} s when killed")
    assert max(closed, killed) < 6


def test_a_hundred_rounds_on_a_bad_network(network):
    network.delay, network.jitter, network.loss = 0.05, 0.02, 0.02
    tables = []
    for game, options in [
        ("routing", "--minutes 0.2"),
        ("routing", "--minutes 0.1 --speed 1"),
        ("crabminer", "--minutes 2"),
        ("crabminer", "--minutes 1 --speed 8"),
    ]:
        host = host_on(network.machine(), f"--game {game} --rounds 25 --seed 1 {options}")
        guests = [join(network.machine(), host, "--watch --headless")]
        host.says("spectator is watching")
        guests += [join(network.machine(), host, f"--agent {a}") for a in AGENTS[game][:2]]
        tables.append([host, *guests])
    assert sum(len(agree(table)) for table in tables) == 100
    stalls, holds = (sum(len(t[0].said(words)) for t in tables) for words in ("^Wait", "^A bot h"))
    print(f"\n{network.lost:,} frames lost and {network.carried:,} carried")
    print(f"{stalls} stalls were named, and a bot held a seat {holds} times")


@pytest.fixture
def playing(network):
    """A round in real time, a few seconds in: its three machines and their programs."""
    network.delay = 0.005
    machines = [network.machine() for _ in range(3)]
    host = host_on(machines[0], "--game routing --speed 1 --minutes 0.9")
    ann = join(machines[1], host, "--agent normal --name Ann")
    bo = join(machines[2], host, "--agent fierce --name Bo")
    host.says("^Round 1")
    time.sleep(6)
    return machines, (host, ann, bo)


def test_a_killed_player(playing):
    machines, (host, ann, bo) = playing
    at = time.monotonic()
    bo.process.kill()
    held = host.says("A bot holds the seat of Bo", at) - at
    again = join(machines[2], host, "--agent fierce --name Bo")
    back = host.says("Bo is back", at) - again.says("^Joined")
    agree([host, ann, again])
    assert verified(machines[2]) == 1
    print(f"\na bot in {held:.2f} s; the seat back {back:.2f} s after joining again")


@pytest.mark.parametrize("unplugged", [False, True])
def test_a_killed_host(playing, unplugged):
    machines, (host, *guests) = playing
    at, machines[0].cut_off = time.monotonic(), unplugged
    host.process.kill()
    told = max(guest.says("connection to the host was lost") for guest in guests) - at
    assert [guest.status() for guest in guests] == [1, 1]
    assert [verified(machine) for machine in machines[1:]] == [1, 1]
    print(f"\nall were told in {told:.2f} s")


def test_a_partition_of_ten_seconds(playing):
    machines, (host, ann, bo) = playing
    at, machines[2].cut_off = time.monotonic(), True
    time.sleep(10)
    machines[2].cut_off = False
    named, held, back = (
        ann.says(words, at) - at for words in ("Waiting for Bo", "seat of Bo", "Bo is back")
    )
    agree([host, ann, bo])
    print(f"\nnamed at {named:.1f} s, a bot at {held:.1f} s, and back at {back:.1f} s")


def test_a_signpost_shows_soon_after_its_key(network):
    network.delay = 0.005
    host = host_on(network.machine(), "--game routing --players 1 --bot idle --minutes 5")
    player = network.machine().python(
        "-m", "tools.lan.key_to_post", host.said("^Host")[0].split()[-1]
    )
    assert player.status() == 0, player.said("")
    times = [float(line.split()[0]) for line in player.said(" ms$")]
    print(
        f"\n{len(times)} keys: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms"
    )
    assert max(times) < 150


def test_offenders_leave_the_match_and_the_hosts_memory_alone(network):
    host = host_on(network.machine(), "--game routing --speed 1 --minutes 5 --passphrase p")
    guests = [join(network.machine(), host, f"--agent {a} --passphrase p") for a in ("easy",) * 2]
    host.says("^Round 1")
    address = host.said("^Hosting")[0].split()[-1]
    offender = network.machine().python("-m", "tools.lan.visitors", "offend", address, "p")
    guesser = network.machine().python("-m", "tools.lan.visitors", "guess", address)
    sizes = []
    for lap in 1, 10, 20, 30, 40:
        offender.says(f"^lap {lap}$")
        sizes.append(host.megabytes())
    assert (offender.status(), guesser.status()) == (0, 0)
    assert not host.said("^State hash")
    agree([host, *guests])
    assert not host.said("^A bot")
    print("", *Counter(offender.said(": ") + guesser.said(": ")).items(), sep="\n")
    print("the host's memory, in MB:", *(f"{size:.1f}" for size in sizes))
    assert sizes[-1] - sizes[1] < 3
