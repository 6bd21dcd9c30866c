"""The text game as a Model Context Protocol server."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import numpy as np
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from crab_env.kit.envs import draw_seed
from crab_env.kit.errors import BadInputError
from crab_env.kit.storage.versioned import unused_path
from crab_env.replays import Replay
from crab_env.replays.recording import Recording
from crab_env.scenarios.loading import ScenarioSource
from crab_env.text.game import TextGame

INSTRUCTIONS = (
    "Crabminer, a game about running a crew of robot crabs. Call new_game and read the rules. "
    "Then call play, turn after turn, until a page says that the game is over."
)


class Defaults(msgspec.Struct, frozen=True):
    """For a game that the client says no more about."""

    track: str = "sprint"
    seas: str | None = None
    scenario: ScenarioSource = None
    seed: int | None = None


class Games:
    """One game at a time. Its replay is written again after each turn, so none is ever lost.

    The tools are coroutines so that they run one after another; the SDK gives others a thread each.
    """

    def __init__(
        self, defaults: Defaults, folder: Path, player: str, on_start: Callable[[Path], None]
    ) -> None:
        self._defaults = defaults
        self._folder = folder
        self._player = player
        self._on_start = on_start
        self._game: TextGame | None = None
        self._path = folder

    async def new_game(
        self, track: str | None = None, seed: int | None = None, seas: str | None = None
    ) -> str:
        """Start a game, ending any other. Returns the rules and the first page.

        track: sprint, seas, expedition, achievements or classic. seed: the world. seas: known,
        unseen or extreme, for the seas and expedition tracks. Leave them out for the user's choice.
        """
        usual = self._defaults
        if track is None or track == usual.track:
            track, seas = usual.track, seas or usual.seas
        seed = usual.seed if seed is None else seed
        seed = draw_seed(np.random.default_rng()) if seed is None else seed
        with _told_to_the_model():
            self._game = TextGame.new(seed, track, seas, usual.scenario)
        self._path = unused_path(self._folder, f"mcp-{secrets.token_hex(3)}")
        page = self._game.page() + self._keep(self._game)
        self._on_start(self._path)
        return page

    async def play(self, orders: str | list[str]) -> str:
        """Take a turn, and get the next page. For example: hire:smelter, build:den, wait 20"""
        game = self._current()
        with _told_to_the_model():
            page = game.play(orders if isinstance(orders, str) else ", ".join(orders))
        return page + self._keep(game)

    async def look(self) -> str:
        """Everything about the game, and every verb that is allowed. No time passes."""
        return self._current().look()

    def _current(self) -> TextGame:
        if self._game is None:
            raise ToolError("There is no game yet: call new_game.")
        return self._game

    def _keep(self, game: TextGame) -> str:
        """What the page should add about the replay. The game goes on even if the disk is full."""
        try:
            Replay.of(Recording.of(game.episode.game), self._player).write(self._path)
        except OSError as error:
            return f"The replay could not be written to {self._path}: {error.strerror}\n"
        return f"The game is over. Its replay is {self._path}\n" if game.over else ""


@contextmanager
def _told_to_the_model() -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise ToolError(str(error)) from None


def serve(games: Games) -> None:
    """On standard input and output, until the client leaves."""
    server = MCPServer("crab-env", instructions=INSTRUCTIONS, log_level="WARNING")
    for tool in games.new_game, games.play, games.look:
        hints = ToolAnnotations(read_only_hint=tool == games.look, open_world_hint=False)
        server.add_tool(tool, annotations=hints, structured_output=False)
    server.run("stdio")
