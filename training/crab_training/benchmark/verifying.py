"""Reading a result file, and holding every figure in it to a second playing of its games."""

from __future__ import annotations

import lzma
import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec

from crab_agents.protocol import USUAL_STEP_SECONDS
from crab_env.episode import MOST_STEP_SECONDS, Episode, EpisodeConfig
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.storage import files
from crab_env.scenarios.fields import MOST_SEED
from crab_env.scenarios.tracks import track_named
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_training.benchmark.results import FORMAT_VERSION
from crab_training.benchmark.statistics import standing
from crab_training.jobs import Workers
from crab_training.outcomes import Conduct, Exchange, Outcome, Played, scored, verbs_in
from crab_training.worlds import MOST_WORLDS

MOST_BYTES = 1 << 30  # packed or unpacked
NOT_FIGURES = ("moves", "transcript")

Table = dict[str, Any]


class _Baseline(msgspec.Struct):
    agent: str
    mean: Table
    episodes: list[Table] = []  # unless it is among the named agents


class ResultFile(msgspec.Struct, kw_only=True):
    """Only claims, until it is verified. Episodes and standings may leave figures out."""

    version: int
    rules: int
    track: str = "classic"
    sealed: bool = False
    first_seed: Annotated[int, msgspec.Meta(ge=0)]
    seeds: Annotated[int, msgspec.Meta(ge=1, le=MOST_WORLDS)]
    scenario: Table
    limit_minutes: float
    baseline: _Baseline
    standings: list[Table]
    episodes: list[Table]
    unplayed: int = 0

    @classmethod
    def read(cls, path: Path) -> ResultFile:
        """JSON, or the same packed as `.xz`. Raises `BadInputError`."""
        if path.suffix.lower() == ".xz":
            table = files.parse_table(_unpacked(path), path)
        else:
            table = files.read_table(path, MOST_BYTES)
        if isinstance(version := table.get("version"), int) and version > FORMAT_VERSION:
            raise BadInputError(f"{path}: it is from a newer version of crab-env")
        try:
            claims = msgspec.convert(table, cls)
            checks.whole(claims.first_seed, 0, MOST_SEED - claims.seeds + 1, "first_seed")
            claims.config()
            if not all("moves" in game for game in claims.games):
                raise BadInputError("it has games with no moves; run crab bench again")
            msgspec.convert(claims.games, list[_Game])
            msgspec.convert([row.get("agent") for row in claims.standings], list[str])
        except (msgspec.ValidationError, BadInputError) as error:
            raise BadInputError(f"{path}: this result file cannot be verified: {error}") from None
        return claims

    @property
    def worlds(self) -> range:
        return range(self.first_seed, self.first_seed + self.seeds)

    @property
    def games(self) -> list[Table]:
        return [*self.episodes, *self.baseline.episodes]

    def config(self) -> EpisodeConfig:
        track = track_named(self.track)
        return replace(EpisodeConfig.of(self.scenario, rules=track.rules.version), track=track)

    def is_standard(self) -> bool:
        """Whether it is the track's own task, on any seas."""
        config = self.config()
        return replace(config.scenario, seas=config.track.usual.seas) == config.track.usual


class _Game(msgspec.Struct, kw_only=True):
    """What an episode must say, and what has to be taken on trust."""

    agent: str
    seed: Annotated[int, msgspec.Meta(ge=0)]
    won: bool
    minutes: float
    moves: str
    step_seconds: Annotated[int, msgspec.Meta(ge=USUAL_STEP_SECONDS, le=MOST_STEP_SECONDS)]
    forked: bool
    refused: int
    error: str | None
    transcript: list[Exchange] = []


NEEDED = _Game.__struct_fields__


@dataclass(frozen=True)
class Findings:
    outcomes: dict[str, list[Outcome]]  # the true ones, by agent
    faults: list[str]  # none, if the file is what it claims


def verify(
    claims: ResultFile, on: Workers = map, after_game: Callable[[Played], None] | None = None
) -> Findings:
    config = claims.config()
    outcomes: dict[str, list[Outcome]] = {}
    faults = list(_faults_of_form(claims, config))
    if faults:
        return Findings(outcomes, faults)
    in_order = sorted(claims.games, key=lambda game: int(game["seed"]))
    for played, found in on(partial(play_again, config), in_order):
        outcomes.setdefault(played.outcome.agent, []).append(played.outcome)
        faults += found
        if after_game:
            after_game(played)
    return Findings(outcomes, faults + list(_faults_of_standings(claims, outcomes)))


def play_again(config: EpisodeConfig, claim: Table) -> tuple[Played, list[str]]:
    """The game that an episode's moves give, and how the episode differs from it."""
    game = msgspec.convert(claim, _Game)
    episode = Episode(replace(config, step_ticks=game.step_seconds * TICKS_PER_SECOND), game.seed)
    faults = []
    try:
        for verb in verbs_in(game.moves, config):
            if episode.terminated or episode.truncated:
                raise BadInputError("its moves go on after the game's end")
            episode.step(verb)
            if episode.refused:
                name = config.rules.verb_names[verb]
                raise BadInputError(f"{name} is not allowed at {episode.minutes:.2f} minutes")
        if not (episode.terminated or episode.truncated or game.error):
            raise BadInputError("its moves stop before the game's end")
    except BadInputError as error:
        faults.append(str(error))
    transcript = [(turn.page, turn.answer) for turn in game.transcript]
    played = scored(game.agent, episode, Conduct(game.forked, game.refused, transcript), game.error)
    faults = faults or list(_differences(claim, played.outcome))
    return played, [f"{game.agent} on seed {game.seed}: {fault}" for fault in faults]


def _faults_of_form(claims: ResultFile, config: EpisodeConfig) -> Iterator[str]:
    """So that no game has been left out, counted twice or played under other terms."""
    if (claims.rules, claims.limit_minutes) != (
        config.rules.version,
        config.limit / TICKS_PER_MINUTE,
    ):
        yield "its rules or its time limit are not those of its track and scenario"
    counts = Counter((game["agent"], game["seed"]) for game in claims.games)
    for (agent, seed), count in counts.items():
        if count > 1 or seed not in claims.worlds:
            yield f"{agent} on seed {seed}: this game is there twice, or is not of its worlds"
    rows = Counter(row["agent"] for row in claims.standings)
    if rows != dict.fromkeys((game["agent"] for game in claims.episodes), 1):
        yield "its standings and its episodes are not of the same agents"
    missing = len({*rows, claims.baseline.agent}) * claims.seeds - len(counts)
    if missing > claims.unplayed or missing < 0:
        yield f"it says that {claims.unplayed} games are unplayed, and {missing} are missing"


def _faults_of_standings(claims: ResultFile, outcomes: dict[str, list[Outcome]]) -> Iterator[str]:
    baseline = outcomes.get(claims.baseline.agent, [])
    for row in [*claims.standings, {"agent": claims.baseline.agent, "mean": claims.baseline.mean}]:
        truth = standing(row["agent"], outcomes.get(row["agent"], []), baseline, claims.track)
        yield from (f"{row['agent']}'s standing: {fault}" for fault in _differences(row, truth))


def _differences(claim: Table, truth: msgspec.Struct) -> Iterator[str]:
    true = _with_stats_apart(msgspec.json.decode(msgspec.json.encode(truth)))
    for key, value in _with_stats_apart(claim).items():
        if key not in NOT_FIGURES and not _same(value, true.get(key)):
            yield f"it claims {key} {quoted(value)}, and playing gives {quoted(true.get(key))}"


def _with_stats_apart(figures: Table) -> Table:
    """So that a file still holds when a later version counts more things."""
    if not isinstance(stats := figures.get("stats"), dict):
        return figures
    others = {key: value for key, value in figures.items() if key != "stats"}
    return others | {f"stats.{name}": figure for name, figure in stats.items()}


def _same(claimed: object, true: object) -> bool:
    """Sums may round differently on another machine."""
    match claimed, true:
        case dict() as ours, dict() as theirs:
            return ours.keys() == theirs.keys() and all(_same(ours[k], theirs[k]) for k in ours)
        case list() as ours, list() as theirs:
            return len(ours) == len(theirs) and all(map(_same, ours, theirs))
        case float() as ours, float() as theirs:
            return math.isclose(ours, theirs, rel_tol=1e-12, abs_tol=1e-12)
    return claimed == true


def _unpacked(path: Path) -> str:
    unpacker = lzma.LZMADecompressor()
    try:
        data = unpacker.decompress(files.read_bytes(path, MOST_BYTES), MOST_BYTES)
    except lzma.LZMAError as error:
        raise BadInputError(f"{path}: {error}") from None
    if not unpacker.eof:
        raise BadInputError(f"{path}: it is cut short, or unpacks to over {MOST_BYTES:,} bytes")
    return data.decode(errors="replace")
