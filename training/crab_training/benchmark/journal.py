"""A benchmark's finished games, written down one by one, so that any stop can be resumed from.

A journal is a line of JSON for its header and one for each game. It lives in the game's own folder,
under a name that comes from the agents' names, the worlds and the scenario, and goes when they
have all been played.
"""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from crab_agents.registry import inputs_of
from crab_env.kit.errors import BadInputError
from crab_env.kit.storage.files import home
from crab_training.benchmark.results import Benchmark
from crab_training.outcomes import Played

VERSION = 1


class _Header(msgspec.Struct):
    version: int
    first_seed: int  # of a sealed run, the secret
    files: dict[str, str]  # a digest of each agent's


class Journal:
    def __init__(self, benchmark: Benchmark) -> None:
        self._benchmark = benchmark
        config, seeds = benchmark.config, benchmark.seeds
        worlds = len(seeds), "sealed" if benchmark.sealed else seeds.start
        run = sorted(benchmark.players), worlds, config.track.name, config.scenario
        self._name = hashlib.sha256(repr(run).encode()).hexdigest()[:16]
        self._path = home() / "benchmarks" / f"{self._name}-{secrets.token_hex(4)}.jsonl"
        self._files = {name: _digest(name) for name in benchmark.players}
        self.fault: OSError | None = None  # why some games are not in it

    def resume(self) -> Iterator[Played]:
        """Take up the fullest of this benchmark's journals, and its worlds if they are secret."""
        sizes = {path: path.stat().st_size for path in self._earlier()}
        if not sizes:
            raise BadInputError("--resume: no run of these agents on these worlds was interrupted")
        changed = ""
        for path in sorted(sizes, key=sizes.__getitem__, reverse=True):
            with path.open("rb") as file, suppress(msgspec.DecodeError):
                header = msgspec.json.decode(file.readline(), type=_Header)
                changed = ", ".join(n for n, d in self._files.items() if header.files.get(n) != d)
                if header.version == VERSION and not changed:
                    self._path, count = path, len(self._benchmark.seeds)
                    self._benchmark.seeds = range(header.first_seed, header.first_seed + count)
                    return self._games()
        why = f"{changed} has changed since" if changed else "another version of crab-env left it"
        raise BadInputError(f"--resume: the interrupted run cannot be carried on: {why}")

    def _games(self) -> Iterator[Played]:
        with self._path.open("rb") as file:
            for line in file:
                with suppress(msgspec.DecodeError):  # the header, or a line that a kill cut short
                    yield msgspec.json.decode(line, type=Played)

    def add(self, played: Played) -> None:
        """A journal that cannot be written stops no game."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                if not file.tell():
                    header = _Header(VERSION, self._benchmark.seeds.start, self._files)
                    file.write(msgspec.json.encode(header))
                file.write(b"\n" + msgspec.json.encode(played))
        except OSError as error:
            self.fault = error

    def discard(self) -> None:
        with suppress(OSError):
            for path in self._earlier():
                path.unlink()
            self._path.parent.rmdir()

    def _earlier(self) -> list[Path]:
        return sorted(self._path.parent.glob(f"{self._name}-*.jsonl"))


def _digest(agent: str) -> str:
    digest = hashlib.sha256()
    for path in inputs_of(agent):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
