import asyncio
import os
import sys

import pytest

from crab_env.play.following import follow
from crab_env.replays import Replay, verify

mcp = pytest.importorskip("mcp", reason="needs the llm extra")


async def session(folder):
    (folder / "quick.toml").write_text("[goal]\nearned = 200")
    options = [
        "--seed",
        "4",
        "--scenario",
        "quick.toml",
        "--replays",
        "games",
        "--player",
        "a model",
    ]
    server = mcp.StdioServerParameters(
        command=sys.executable,
        args=["-c", "from crab_env.cli import main; main()", "mcp", *options],
        env={"PYTHONPATH": os.pathsep.join(sys.path), "CRAB_HOME": str(folder / "home")},
        cwd=folder,
    )
    async with mcp.Client(server) as client:

        async def call(tool, fails=False, **arguments):
            result = await client.call_tool(tool, arguments)
            assert result.is_error == fails
            return result.content[0].text

        assert {tool.name for tool in (await client.list_tools()).tools} == {
            "new_game",
            "play",
            "look",
        }
        assert "call new_game" in await call("play", fails=True, orders="wait")
        assert "did you mean 'sprint'" in await call("new_game", fails=True, track="sprnt")
        assert "Earn 200 credits" in await call("new_game")
        watched = follow(folder / "games")
        assert "hire:smelter (46)" in await call("look")
        assert "Done: hire:smelter" in await call("play", orders="hire:smelter, wait 8")
        watched.run(60)
        assert (watched.player, watched.game.clock.seconds) == ("a model", 10)
        assert "Done: insure" in await call("play", orders=["insure", "wait 20"])
        assert "You reached the goal" in await call("play", orders="wait 180 x3")
        assert "over" in await call("play", fails=True, orders="wait")
        watched.run(600)
        return watched.game


def test_the_sdks_client_plays_a_game_that_is_watched_and_kept(tmp_path):
    watched = asyncio.run(session(tmp_path))
    (path,) = (tmp_path / "games").iterdir()
    replay = Replay.read(path)
    verdict = verify(replay)
    assert (verdict.divergence, replay.recording.seed, replay.recording.rules) == (None, 4, 1)
    assert replay.won_at == watched.won_at is not None
    assert verdict.game.state_hash() == watched.state_hash()
