"""A round kept as its level and actions, in a file or a share code; and levels as codes."""

from __future__ import annotations

import os
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import N_, phrase
from crab_env.kit.incremental import STRIDE, Incremental, finish
from crab_env.kit.storage import files, share_codes, versioned
from crab_env.kit.storage.hash_chain import HashChain, Link, Seal
from crab_env.kit.storage.share_codes import Tag
from crab_env.routing.levels.checking import LARGEST_SEED
from crab_env.routing.levels.level import Level
from crab_env.routing.levels.writing import level_text
from crab_env.routing.match import Action, Round
from crab_env.routing.sim import Board
from crab_env.routing.sim.rules import RULES

FORMAT_VERSION = 1
GAME = "Crab Routing"
LEVEL_TAG = Tag(GAME, "level")
ROUND_TAG = Tag(GAME, "round")
MOST_BYTES = 16 << 20
MOST_TICKS = 108_000  # an hour
LONGEST_PLAYER = 100  # characters
LINK_TICKS = 300  # between links of the chain, which say where a replay diverges

_Tick = Annotated[int, msgspec.Meta(ge=0, le=MOST_TICKS)]
_Seat = Annotated[int, msgspec.Meta(ge=0, le=5)]
_Place = Annotated[int, msgspec.Meta(ge=0, le=254)]
_Player = Annotated[str, msgspec.Meta(max_length=LONGEST_PLAYER)]


class DivergenceError(BadInputError):
    """A replay is well formed, but playing it again does not give what it claims."""


class Replay(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A round, finished or not. `scores` and `outcome` are claims until it is verified."""

    version: int
    game: Literal["Crab Routing"]
    rules: int
    level: str
    seed: Annotated[int, msgspec.Meta(ge=0)]
    paced: bool
    players: Annotated[list[_Player], msgspec.Meta(max_length=6)]
    ticks: _Tick
    scores: list[int]
    outcome: Literal["won", "lost"] | None
    actions: list[tuple[_Tick, _Seat, _Place, _Place, Literal["U", "R", "D", "L", "X"]]]
    links: list[Link]
    seal: Seal
    teams: Literal["solo", "pairs", "trios"] = "solo"

    def __post_init__(self) -> None:
        if self.version > FORMAT_VERSION or self.rules not in RULES:
            raise BadInputError(N_("it is from a newer version of crab-env"))
        if self.seed > LARGEST_SEED:
            raise BadInputError(phrase("its seed is over {most}", most=LARGEST_SEED))
        ticks = [action[0] for action in self.actions]
        if any(early > late for early, late in pairwise([*ticks, self.ticks])):
            raise BadInputError(N_("its actions are out of order, or after its end"))

    @classmethod
    def of(cls, played: Round, players: Sequence[str] = (), teams: str = "solo") -> Replay:
        """The round as it stands. This plays it again, which takes a few milliseconds."""
        board = played.board
        if board.ticks > MOST_TICKS:
            raise BadInputError(phrase("a replay holds at most {most:,} ticks", most=MOST_TICKS))
        draft = {
            "version": FORMAT_VERSION,
            "game": GAME,
            "rules": board.rules.version,
            "level": level_text(board.level),
            "seed": board.seed,
            "paced": board.paced,
            "players": [name[:LONGEST_PLAYER] for name in players],
            "teams": teams,
            "ticks": board.ticks,
            "scores": board.scores[: board.seats],
            "outcome": board.outcome,
            "actions": played.actions,
            "links": [],
            "seal": "0" * 20,
        }
        unsealed = msgspec.convert(draft, cls)
        links: list[str] = []
        again, seal = finish(unsealed._playing(links))
        if again.board.state_hash() != board.state_hash():
            raise ValueError("this board was changed other than through its Round")
        return msgspec.structs.replace(unsealed, links=links, seal=seal)

    def verify(self) -> Round:
        """Play it again, and give the round to play on from. Raises `DivergenceError`."""
        return finish(self.verifying())

    def verifying(self) -> Incremental[Round]:
        links: list[str] = []
        played, seal = yield from self._playing(links)
        for number, (claimed, true) in enumerate(zip(self.links, links, strict=False)):
            if claimed != true:
                raise DivergenceError(
                    phrase("it differs by tick {tick}", tick=(number + 1) * LINK_TICKS)
                )
        board = played.board
        truth = board.scores[: board.seats], board.outcome
        if (self.scores, self.outcome) != truth:
            raise DivergenceError(
                phrase(
                    "it ends with scores {scores} and outcome {outcome}",
                    scores=truth[0],
                    outcome=truth[1],
                )
            )
        if (self.links, self.seal) != (links, seal):
            raise DivergenceError(phrase("it differs by its end, at tick {tick}", tick=self.ticks))
        return played

    def board(self) -> Board:
        """As it was before the first action."""
        try:
            return Board(Level.parse(self.level), self.seed, self.paced, self.rules)
        except BadInputError as error:
            raise BadInputError(phrase("the replay's level: {cause}", cause=error)) from None

    def _playing(self, links: list[str]) -> Incremental[tuple[Round, str]]:
        """The one loop that plays a round again. Adds to `links`, and gives the seal."""
        played = Round(self.board())
        start = [GAME, self.rules, self.level, str(self.seed), self.paced, self.players]
        chain = HashChain([*start, self.teams], self.actions)
        coming: list[Action] = list(reversed(self.actions))
        while True:
            while coming and coming[-1][0] == played.ticks:
                tick, seat, x, y, verb = coming.pop()
                if not played.take(seat, (x, y, verb)):
                    raise DivergenceError(
                        phrase(
                            "seat {seat} may not play {x},{y} {verb} at tick {tick}",
                            seat=seat,
                            x=x,
                            y=y,
                            verb=verb,
                            tick=tick,
                        )
                    )
            if played.ticks == self.ticks:
                return played, chain.seal(played.board.state_hash())
            if played.over:
                raise DivergenceError(
                    phrase(
                        "it is over at tick {tick}, not {claim}",
                        tick=played.ticks,
                        claim=self.ticks,
                    )
                )
            stop = min(
                coming[-1][0] if coming else self.ticks, (played.ticks // STRIDE + 1) * STRIDE
            )
            played.advance(stop - played.ticks)
            if played.ticks % LINK_TICKS == 0:
                links.append(chain.link(played.ticks, played.board.state_hash()))
            yield played.ticks / self.ticks

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Replay:
        return versioned.read(Path(path), cls, FORMAT_VERSION, MOST_BYTES)

    def write(self, path: str | os.PathLike[str]) -> None:
        """Raises `OSError`."""
        files.write_atomically(Path(path), self.contents())

    def contents(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"

    def code(self) -> str:
        """Actions go in columns, with the gaps between their ticks, which deflates to half."""
        columns = [list(column) for column in zip(*self.actions, strict=True)] or [[]] * 5
        gaps = [late - early for early, late in pairwise([0, *columns[0]])]
        packed = msgspec.structs.asdict(self) | {"actions": [gaps, *columns[1:]]}
        return share_codes.wrap(ROUND_TAG, packed)


def library() -> Path:
    """Where the player's are kept."""
    return files.home() / "routing" / "replays"


def level_code(level: Level) -> str:
    return share_codes.wrap(LEVEL_TAG, level.text())


def decode(code: str) -> Level | Replay:
    """What a share code holds."""
    tag, contents = share_codes.unwrap(code, LEVEL_TAG, ROUND_TAG)
    try:
        if tag == LEVEL_TAG:
            return Level.parse(msgspec.convert(contents, str))
        packed = msgspec.convert(contents, dict[str, Any])
        gaps, *columns = msgspec.convert(packed.get("actions"), list[list[Any]])
        ticks = accumulate(msgspec.convert(gaps, list[int]))
        return msgspec.convert(packed | {"actions": [*zip(ticks, *columns, strict=True)]}, Replay)
    except ValueError as error:  # which msgspec's are
        words = N_("this code's round cannot be used: {cause}")
        if tag == LEVEL_TAG:
            words = N_("this code's level cannot be used: {cause}")
        raise BadInputError(phrase(words, cause=error)) from None


def open_shared(file_or_code: str) -> Level | Replay:
    """What a person gave: a code, or a file with a level, a replay or a code in it."""
    if share_codes.names_code(file_or_code):
        return decode(file_or_code)
    path = files.user_path(file_or_code)
    text = files.read_text(path, MOST_BYTES)
    if share_codes.is_code(text):
        return decode(text)
    return Replay.read(path) if text.lstrip().startswith("{") else Level.read(path)


def open_level(file_or_code: str) -> Level:
    """Of a replay, the level as it was played."""
    shared = open_shared(file_or_code)
    if isinstance(shared, Level):
        return shared
    return Level.parse(shared.level).replace(seed=shared.seed)


def open_replay(file_or_code: str) -> Replay:
    shared = open_shared(file_or_code)
    if isinstance(shared, Level):
        raise BadInputError(N_("this is a level, not a replay"))
    return shared
