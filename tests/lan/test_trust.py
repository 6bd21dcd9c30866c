"""What a host on loopback does with peers that break the rules, and a peer with such a host."""

import json
import threading
from contextlib import contextmanager, suppress

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect
from websockets.sync.server import serve

from crab_agents.seating import seat_at
from crab_env import BadInputError
from crab_env.kit.net import addresses, discovery, limits
from crab_env.kit.net import messages as m
from crab_env.kit.net.addresses import Address
from crab_env.kit.net.client import Client, Joining
from crab_env.kit.net.dialling import greeting_at
from crab_env.kit.net.hosting import Hosting
from crab_env.kit.net.identity import proof, stretched
from crab_env.kit.net.room import Room
from crab_env.play.lan.race import Course, Crabminer
from crab_env.routing.lan import Dials, Routing

HELLO = {"type": "hello", "protocol": 1, "game": "routing", "rules": 1}
HELLO |= {"name": "Rogue", "kind": "agent", "key": "k"}
PLAY = {"type": "play", "round": 1, "seat": 1, "tick": 0, "until": 0}


@contextmanager
def rogue(address, passphrase="", **hello):
    with connect(f"ws://{address}", proxy=None, max_queue=None) as peer:
        greeting = m.read_greeting(peer.recv(30))
        hello["proof"] = proof(stretched(passphrase, greeting.room), greeting.nonce)
        peer.send(json.dumps(HELLO | hello))
        yield peer


def farewell_of(peer):
    """The reason given, or the code with which the connection was closed."""
    try:
        while not isinstance(message := m.read_from_host(peer.recv(30)), m.Farewell):
            pass
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code
    return message.reason


OFFENCES = {
    "not json": (["{"], {"malformed"}),
    "a pickle": ([b"\x80\x04cos\nsystem\n."], {"malformed"}),
    "deeply nested": ([json.dumps(PLAY)[:-1] + ',"inputs":' + "[" * 1900], {"malformed"}),
    "the host's message": ([{"type": "end", "hash": ""}], {"malformed"}),
    "no such verb": ([PLAY | {"inputs": [[1, 1, "Z"]]}], {"malformed"}),
    "from the future": ([PLAY | {"tick": 10**6}], {"malformed"}),
    "oversized": (["x" * (limits.PEER_MESSAGE_BYTES + 1)], {1009}),
    "another's seat": ([PLAY | {"seat": 0, "inputs": [[0, 0, "R"]]}], {"wrong_seat"}),
    "a flood of chat": ([{"type": "say", "text": "hi"}] * 100, {"flooding"}),
    "a flood of inputs": ([PLAY | {"inputs": [[0, 0, "R"]] * 8}] * 20, {"flooding"}),
    "a flood of nothing": ([PLAY] * 5000, {"flooding", None}),  # cut off, maybe before it reads why
}


@pytest.mark.parametrize("offence", OFFENCES)
def test_an_offender_is_dropped_and_the_match_goes_on(host, offence):
    sent, reasons = OFFENCES[offence]
    table = host()
    honest = table.join("Ann", agent="idle")
    with rogue(table.address) as peer:
        peer.recv(30)
        table.hosting.do(Room.begin)
        with suppress(ConnectionClosed):
            for message in sent:
                peer.send(json.dumps(message) if isinstance(message, dict) else message)
        assert farewell_of(peer) in reasons
    table.until(lambda: table.has_played(honest))
    assert honest.round.world.over
    assert honest.round.helped == {1}
    assert not table.room.referee.match.inputs_of(0)


def test_a_flood_of_pings_is_cut_off(host):
    with rogue(host().address) as peer:
        with suppress(ConnectionClosed):
            for number in range(5000):
                peer.ping(f"{number:100}")
        assert farewell_of(peer) in ("flooding", None)


def test_a_racer_cannot_send_the_food_webs_bites(host):
    game = Crabminer(seat_at)
    table = host(game, Course("Test", 1).setup())
    rules = Course("Test", 1).start(0).rules
    bite = next(each.name for each in rules.inputs if each not in rules.verbs)
    with rogue(table.address, game=game.name, rules=game.rules) as peer:
        peer.recv(30)
        table.hosting.do(Room.begin)
        peer.send(json.dumps(PLAY | {"seat": 0, "inputs": [bite]}))
        assert farewell_of(peer) == "malformed"


@pytest.mark.parametrize(
    ("hello", "reason"),
    [({"protocol": 2, "new": 1}, "protocol"), ({"rules": 2}, "rules"), ({"game": "go"}, "game")],
)
def test_another_version_is_answered_with_the_reason(host, hello, reason):
    with rogue(host().address, **hello) as peer:
        assert farewell_of(peer) == reason


def test_a_player_with_other_rules_is_told_both_versions(host):
    newer = Routing()
    newer.rules = 2
    with pytest.raises(BadInputError, match=r"rules.*Yours is 2, and the host's is 1"):
        host().join("Ann", newer)


def test_a_web_page_cannot_join(host):
    table = host()
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://{table.address}", proxy=None, origin="http://localhost").__enter__()


def test_a_passphrase_is_needed_and_cannot_be_guessed_quickly(host):
    table = host(passphrase="café crab")
    with pytest.raises(BadInputError, match="needs a passphrase"):
        table.join("Ann")
    assert table.join("Ann", passphrase="cafe\u0301 crab ").lobby.you == "Ann"
    refusals = set()
    for guess in range(40):
        with pytest.raises(BadInputError) as refusal:
            table.join("Eve", passphrase=str(guess))
        refusals.add(refusal.value.reason)
    assert refusals == {"passphrase", "guessing"}
    assert [visitor.name for visitor in table.room.roster] == ["Ann"]


@contextmanager
def false_host(*messages):
    def attend(peer):
        with suppress(ConnectionClosed):
            for message in messages:
                peer.send(m.encode(message))
            list(peer)

    with serve(attend, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Address(*server.socket.getsockname())


GREETING = m.Greeting(m.PROTOCOL, "routing", 1, "r", "n", "Test", 0, 2, False, False)
LOBBY = m.Lobby("Ann", 2, [], Dials().setup())
PAIR = [m.Member(name, "person", "seated") for name in ("Ann", "Bo")]
START = m.Start(1, Dials().setup(), 0, ["Ann", "Bo"])


@pytest.mark.parametrize(
    "sent",
    [
        [m.Lobby("Ann", 2, [], {"level": "no map"})],
        [m.Lobby("Ann", 2, PAIR, Dials().setup(), [[1, 0]])],
        [msgspec.to_builtins(LOBBY) | {"setup": Dials(best_of=3).setup(), "earlier": [[1, 0]]}],
        [m.Start(1, Dials().setup(), 0, ["Ann", "Bo"], seat=5)],
        [m.Start(1, Dials(best_of=3).setup(), 0, ["Ann", "Bo"], [[1]])],
        [START, m.Ticks(9, [(0, 5, [0, 0, "R"])])],
        [START, m.Ticks(9), m.Ticks(3)],
        [START, m.Status(held=[4])],
        [{"type": "run", "code": "exit()"}],
    ],
)
def test_a_player_leaves_a_host_that_talks_nonsense(sent):
    with false_host(GREETING, LOBBY, *sent) as address:
        client = Client(Routing(), address, Joining("Ann"))
        for _ in range(100):
            client.update(wait=0.3)
        assert client.ended is m.Reason.GARBLED


def test_a_host_with_another_protocol_is_named():
    with false_host({"protocol": 9}) as address, pytest.raises(BadInputError, match="host's is 9"):
        greeting_at(address)


def test_the_tests_cannot_leave_loopback(host, monkeypatch):
    for name in "Zeroconf", "AsyncZeroconf":
        monkeypatch.setattr(discovery, name, lambda *_: pytest.fail("discovery was started"))
    table = host()
    assert table.hosting.addresses == [Address("127.0.0.1", table.address.port)]
    assert table.join("Ann").lobby.you == "Ann"
    assert discovery.Browser().listings() == []
    assert addresses.permitted("0.0.0.0") == "127.0.0.1"
    with pytest.raises(BadInputError, match="CRAB_LOOPBACK_ONLY"):
        Hosting(table.room, "127.0.0.2")
    with pytest.raises(BadInputError, match="CRAB_LOOPBACK_ONLY"):
        greeting_at(Address("127.0.0.2"))
