"""The update notice, against feeds that these tests serve on loopback."""

import json
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pygame
import pytest

from crab_env import CrabminerEnv, cli
from crab_env.kit.net import releases
from crab_env.kit.net.addresses import CONFINED
from crab_env.kit.updates import UpdateCheck
from crab_env.kit.version import VERSION
from crab_env.kit.window.app import App
from crab_env.play.opening import open_game_window
from crab_env.play.rivals import nobody
from crab_env.title.opening import open_games
from tests.play.conftest import clipboard, home  # noqa: F401
from tests.play.driver import Driver

NEWER = {"tag_name": "v99.1", "body": "Crabs\r\nwave.", "html_url": "http://127.0.0.1/v99.1"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        with suppress(OSError):
            for part in self.server.reply(self.path):
                self.wfile.write(part)

    def log_message(self, *_):
        pass


def whole(body):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    return [b"HTTP/1.0 200 OK\r\n\r\n" + body]


@pytest.fixture
def serve():
    servers = []

    def start(reply, host="127.0.0.1"):
        servers.append(server := ThreadingHTTPServer((host, 0), Handler))
        server.reply, server.asked = reply, []
        server.url = f"http://{host}:{server.server_port}/latest"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def feed(serve, monkeypatch):
    server = serve(lambda path: whole(NEWER))
    monkeypatch.setenv(releases.FEED, server.url)
    return server


def visit(monkeypatch, opening, enter, look):
    """Open a window as the command line does, and `look` at it once any answer is in."""

    def run(app):
        for service in app.services:
            if isinstance(service, UpdateCheck):
                service.thread.join()
        player = Driver.__new__(Driver)
        player.app, app.draw = app, lambda: None
        player.frame(0)
        look(player)
        pygame.event.post(pygame.Event(pygame.QUIT))
        usual(app)

    usual = App.run
    with monkeypatch.context() as patch:
        patch.setattr(App, "run", run)
        with opening as opened:
            enter(opened)


def test_every_menu_offers_a_newer_release_after_asking_once(feed, monkeypatch, clipboard):  # noqa: F811
    opened = threading.Event()
    monkeypatch.setattr("webbrowser.open", lambda url: url == NEWER["html_url"] and opened.set())

    def offered(player):
        assert f"Version {VERSION} 99.1 is out" in player.words
        player.click("update")
        assert "Crabs wave." in player.words
        player.click("copy", "page", "close")

    def look(player):
        offered(player)
        player.click("routing")
        offered(player)
        player.click("title", "crabminer")
        player.menu("play")
        offered(player)

    visit(monkeypatch, open_games(print), lambda games: games.title(), look)
    assert (feed.asked, clipboard.text, opened.wait(60)) == (["/latest"], NEWER["html_url"], True)


def test_the_setting_turns_it_off(feed, monkeypatch):
    def turn_off(player):
        player.menu("settings", "check_for_updates")

    def look(player):
        player.menu("play")
        assert f"Version {VERSION}" in player.words
        assert "is out" not in player.words

    for act in (turn_off, look):
        visit(monkeypatch, open_game_window(nobody, print), lambda game: game.arrive(), act)
        assert len(feed.asked) == 1


def test_the_env_and_the_batch_commands_never_ask(monkeypatch, tmp_path):
    monkeypatch.setattr(releases, "feed", lambda: pytest.fail("it looked for a feed"))
    with CrabminerEnv(render_mode="human") as env:
        env.reset(seed=0)
    for command in (
        ["bench", "idle", "--seeds", "1", "--jobs", "1", "--scenario", "rush_order"],
        ["shot", "--minute", "0", "--out", str(tmp_path / "shot.png")],
    ):
        assert not cli.app(command, standalone_mode=False)


@pytest.mark.parametrize(
    "reply",
    [
        whole({"tag_name": VERSION}),
        whole({"tag_name": "v0.0.9"}),
        whole({"tag_name": "nightly"}),
        whole({"tag_name": "9" * 33}),
        whole({"tag_name": 99}),
        whole([NEWER]),
        whole(b"<html>"),
        whole(b'{"tag_name": "99\xff"}'),
        whole(b'{"tag_name": "99", "other": ' + b"[" * 100_000),
        whole({**NEWER, "other": "x" * releases.MOST_BYTES}),
        [b"HTTP/1.0 404 Not Found\r\n\r\n" + json.dumps(NEWER).encode()],
        [b"HTTP/1.0 302 Found\r\nLocation: /latest\r\n\r\n"],
        [b"nonsense"],
        [],
    ],
)
def test_anything_but_a_newer_release_is_passed_over(serve, reply):
    assert releases.newer_release(serve(lambda path: reply).url) is None


def test_the_reply_is_bounded_plain_text_and_only_a_web_page_is_offered(serve):
    reply = {**NEWER, "body": "\x1b[2J{version}\u202e\0" + "a\n" * 9000}
    server = serve(lambda path: whole(reply))
    notes = releases.newer_release(server.url).notes
    assert notes.startswith(r"\x1b[2J{version}\u202e\x00a")
    assert len(notes) == releases.LONGEST_NOTES + 1
    pages = "file:///x", "javascript:x", "-x", "https://a@127.0.0.1/", "http://127.0.0.1/ x", None
    for reply["html_url"] in (*pages, "http://127.0.0.1/" + "x" * 300):
        assert releases.newer_release(server.url).page == ""


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nSlow: ", whole(NEWER)[0][:-1]])
def test_a_feed_that_drips_for_ever_is_hung_up_on(serve, monkeypatch, start):
    def drip(path):
        yield start
        for _ in range(1500):  # each well within the patience
            time.sleep(0.02)
            yield b" "
        lasted.append(True)

    lasted = []
    monkeypatch.setattr(releases, "PATIENCE", 0.3)
    assert releases.newer_release(serve(drip).url) is None
    assert not lasted


def moved(to):
    return [f"HTTP/1.0 301 Moved\r\nLocation: {to}\r\n\r\n".encode()]


def test_a_renamed_repository_is_followed(serve):
    server = serve(lambda path: whole(NEWER) if path == "/new" else moved("/new"))
    assert releases.newer_release(server.url).version == "99.1"


@pytest.mark.skipif(sys.platform == "darwin", reason="it has only one loopback address")
def test_while_confined_no_other_address_is_asked_even_by_a_redirect(serve, monkeypatch):
    other = serve(lambda path: whole(NEWER), "127.0.0.2")
    first = serve(lambda path: moved(other.url))
    monkeypatch.setenv(releases.FEED, other.url)
    assert (releases.feed(), releases.newer_release(first.url), other.asked) == ("", None, [])
    monkeypatch.delenv(CONFINED)
    assert releases.feed() == other.url
    assert releases.newer_release(first.url).version == "99.1"


@pytest.mark.parametrize(
    ("origin", "repository"),
    [
        ('{"url": "https://github.com/owner/crab-env.git", "vcs_info": {}}', "owner/crab-env"),
        ('{"url": "ssh://git@github.com/owner/crab.env"}', "owner/crab.env"),
        ('{"url": "https://token@github.com/owner/crab-env/archive/main.zip"}', "owner/crab-env"),
        ('{"url": "https://github.com.example/owner/crab-env"}', None),
        ('{"url": "file:///github.com/owner/crab-env", "dir_info": {}}', None),
        ('{"url": 3}', None),
        ("[", None),
        (None, None),
    ],
)
def test_the_feed_is_that_of_the_repository_it_was_installed_from(monkeypatch, origin, repository):
    """It only works out the address, and asks nothing."""
    installed = SimpleNamespace(read_text={"direct_url.json": origin}.get)
    monkeypatch.setattr("importlib.metadata.distribution", {"crab-env": installed}.get)
    monkeypatch.delenv(releases.FEED, raising=False)
    assert releases.feed() == ""
    monkeypatch.delenv(CONFINED)
    wanted = repository and f"https://api.github.com/repos/{repository}/releases/latest"
    assert releases.feed() == (wanted or "")
