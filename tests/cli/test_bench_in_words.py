"""Agents with `answer(page)`, and the services behind them."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest

from crab_agents import retries
from crab_agents.seating import seat_agent
from crab_training.benchmark import Benchmark

EXAMPLES = Path(__file__).parents[2] / "agents" / "examples"
BENCH = ["bench", f"{EXAMPLES / 'language_model.py'}:Chat", "--scenario", "short.json"]
BENCH += ["--track", "sprint", "--jobs", "1", "--json", "out.json"]
SHORT = {"goal": {"earned": 40}, "minutes": 3}


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(retries, "time", SimpleNamespace(sleep=taken.append))
    return taken


@pytest.fixture
def service(crab, monkeypatch):
    """A chat API on loopback. It answers with each of `statuses` in turn, and then with 200."""
    state = SimpleNamespace(statuses=[], requests=[])

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            state.requests.append(json.loads(body)["messages"])
            reply = "<think>Bars pile up.</think>Action: hire:smelter, wait 20"
            self.send_response(state.statuses.pop(0) if state.statuses else 200)
            self.send_header("Retry-After", "3")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": reply}}]}).encode())

        def log_message(self, *_):
            pass

    Path("short.json").write_text(json.dumps(SHORT))
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        monkeypatch.setenv("CHAT_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("CHAT_MODEL", "mock")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        yield state
        server.shutdown()


def episodes():
    return json.loads(Path("out.json").read_text())["episodes"]


def test_passing_failures_are_retried_and_the_results_hold_the_transcript(crab, service, pauses):
    service.statuses += [429, 503, 429, 200, 500]
    status, said = crab(*BENCH, "--seeds", "1")
    (game,) = episodes()
    assert (status, game["won"], game["error"], pauses) == (0, True, None, [3, 3, 4, 3])
    assert service.requests[0] == service.requests[3]
    turns = game["transcript"]
    assert [turn["page"] for turn in turns] == [m["content"] for m in service.requests[-1][::2]]
    assert ["THE LINE" in turn["page"] for turn in turns] == [True] + [False] * (len(turns) - 1)
    assert (game["turns"], game["refused"]) == (len(turns), len(turns) - 1)  # the den is full
    assert game["characters"] == sum(len(turn["page"] + turn["answer"]) for turn in turns)
    assert f"took {len(turns)} turns and {game['characters']:,} characters" in said.out
    assert crab("verify", "out.json", "--jobs", "1")[0] == 0


def test_a_service_that_stays_down_loses_no_game_and_the_run_resumes(crab, service, pauses):
    service.statuses += [429] * (len(retries.PAUSES) + 1)
    status, said = crab(*BENCH, "--seeds", "2")
    assert (status, [game["seed"] for game in episodes()]) == (1, [1])
    assert "seed 0, which is not scored" in said.out
    assert "--resume" in said.err
    asked = len(service.requests)
    assert crab(*BENCH, "--seeds", "2", "--resume")[0] == 0
    assert [game["won"] for game in episodes()] == [True, True]
    assert len(service.requests) - asked == episodes()[0]["turns"]


class RateLimitError(Exception):
    pass


def with_status(code, message=""):
    error = RuntimeError(message)
    error.response = SimpleNamespace(status_code=code)
    return error


def caused_by(cause):
    error = RuntimeError("the call failed")
    error.__cause__ = cause
    return error


@pytest.mark.parametrize(
    ("error", "is_passing"),
    [
        (RateLimitError(), True),
        (ConnectionResetError(), True),
        (RuntimeError("HTTP 429"), True),
        (with_status(529), True),
        (caused_by(TimeoutError()), True),
        (with_status(401, "see our rate limits"), False),
        (IndexError("index 429 is out of range"), False),
    ],
)
def test_only_an_agents_own_failure_is_a_loss(pauses, error, is_passing):
    class Failing:
        def answer(self, page):
            raise error

    results = Benchmark({"mine": Failing}, range(5), SHORT, "mine").run()
    if is_passing:
        assert (results.episodes, len(results.unscored), results.unplayed) == ([], 3, 5)
    else:
        assert ([bool(game.error) for game in results.episodes], pauses) == ([True] * 5, [])


def test_an_answer_that_is_not_text_forfeits():
    class Silent:
        def answer(self, page):
            return None

    (game,) = Benchmark({"mine": Silent}, range(1), SHORT).run().episodes
    assert "an answer is text, not None" in game.error


def test_think_seconds_limits_a_move(tmp_path):
    class Slow:
        def answer(self, page):
            time.sleep(0 if "THE LINE" in page else 60)
            return "hire:drill"

    (game,) = Benchmark({"slow": Slow}, range(1), SHORT, "slow", think_seconds=1.5).run().episodes
    assert (game.error, game.turns) == ("it gave no answer in 1.5 seconds", 1)


def test_an_agent_that_answers_can_be_watched(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text("class Mine:\n def answer(self, page): return 'wait 4, insure, hire:drill'")
    session = seat_agent(f"{path}:Mine", 0, None)
    session.run(10)
    assert session.game.inputs() == [(240, "insure"), (360, "hire:drill")]
