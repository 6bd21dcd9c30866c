import socket

import pytest


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("host --game chess", "--game: unknown name"),
        ("host --headless --players 7", "--players: expected a whole number from 1 to 6"),
        ("host --headless --game routing --players 1", "from 2 to 6"),
        ("host --headless --map ocean", "--map goes with --game routing"),
        ("host --headless --game routing --track seas", "--track goes with --game crabminer"),
        ("host --headless --game routing --teams duos", "teams: unknown name"),
        ("host --headless --bot adviser", "did you mean 'advisor'"),
        ("host --headless --bind nowhere", "CRAB_LOOPBACK_ONLY"),
        ("host --headless --name " + "x" * 17, "--name: expected 1 to 16 characters"),
        ("host --rounds 2", "--rounds goes with --headless"),
        ("join 127.0.0.1:1 --headless", "--headless needs --agent or --watch"),
        ("join 127.0.0.1:1 --agent idle --watch", "cannot go with --watch"),
        ("join 127.0.0.1:port", "is not an address"),
    ],
)
def test_wrong_options_are_named(crab, words, cause):
    status, said = crab("lan", *words.split())
    assert status == 2
    assert cause in said.err


def test_a_port_that_is_taken_or_silent_is_named(crab, monkeypatch):
    monkeypatch.setattr("crab_env.cli.lan.join.KNOCK_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, said = crab("lan", "host", "--headless", "--port", str(port))
    assert status == 2
    assert f"Nothing can listen at 127.0.0.1:{port}" in said.err
    assert "No game answers" in crab("lan", "join", f"127.0.0.1:{port}", "--watch")[1].err


def test_an_empty_list_says_so(crab):
    status, said = crab("lan", "list", "--seconds", "0")
    assert (status, said.out[:19]) == (0, "No games were found")
