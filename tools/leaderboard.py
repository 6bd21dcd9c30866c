"""The manual's leaderboard, built from the result files in `leaderboard/`.

python -m tools.leaderboard               writes the tables
python -m tools.leaderboard add FILE...   verifies files of crab bench --json, and keeps them
python -m tools.leaderboard verify        plays every kept game again
"""

import argparse
import lzma
import re
import sys
from dataclasses import replace
from pathlib import Path

import msgspec

from crab_env import BadInputError
from crab_env.kit.processes import usable_cores
from crab_env.scenarios.tracks import TRACKS
from crab_env.sim.seas import SEAS
from crab_training import text_tables
from crab_training.benchmark import Results, tables
from crab_training.benchmark.statistics import Standing
from crab_training.benchmark.verifying import NEEDED, ResultFile, verify
from crab_training.jobs import workers

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "leaderboard"
PAGE = ROOT / "docs" / "leaderboard.md"
TABLES = re.compile(r"(?<=<!-- leaderboard -->\n).*?(?=<!-- end of leaderboard -->)", re.DOTALL)


def add(path: Path, folder: Path = FOLDER) -> Path:
    """Only what the figures can be checked from is kept: each game's time and its moves."""
    claims = ResultFile.read(path)
    if claims.unplayed or not claims.is_standard() or (claims.first_seed and not claims.sealed):
        raise BadInputError(f"{path}: an entry is a whole run, with no --scenario or --first-seed")
    check(path, claims)
    for game in claims.games:
        for key in set(game).difference(NEEDED):
            del game[key]
    seas = claims.config().scenario.seas
    words = [claims.track, *([seas] if seas else []), *(["sealed"] if claims.sealed else [])]
    kept = folder / "-".join(words) / f"{path.name.partition('.')[0]}.json.xz"
    kept.parent.mkdir(parents=True, exist_ok=True)
    kept.write_bytes(lzma.compress(msgspec.json.encode(claims), preset=9 | lzma.PRESET_EXTREME))
    return kept


def check(path: Path, claims: ResultFile) -> None:
    with workers(usable_cores()) as pool:
        if faults := verify(claims, pool).faults:
            raise BadInputError(f"{path} is not what it claims: {faults[0]}")


def entries(folder: Path = FOLDER) -> dict[Path, ResultFile]:
    return {path: ResultFile.read(path) for path in sorted(folder.glob("*/*.json.xz"))}


def boards(folder: Path = FOLDER) -> list[Results]:
    """Files with the same worlds and the same baseline share a table."""
    merged: dict[tuple[object, ...], Results] = {}
    for path, claims in entries(folder).items():
        config = claims.config()
        seas = SEAS.index(config.scenario.seas or SEAS[0])
        order = [*list(TRACKS)[1:], "classic"].index(claims.track), seas, claims.first_seed
        key = *order, -claims.seeds, claims.baseline.agent
        rows = msgspec.convert(claims.standings, list[Standing])
        par = {**claims.standings[0], "agent": claims.baseline.agent, "mean": claims.baseline.mean}
        baseline = msgspec.convert(par, Standing)
        empty = Results(claims.worlds, config.scenario, claims.limit_minutes, baseline, [], [], {})
        board = merged.setdefault(key, replace(empty, track=claims.track))
        known = {row.agent: row.mean for row in [board.baseline, *board.standings]}
        for row in [baseline, *rows]:
            if known.get(row.agent, row.mean) != row.mean:
                raise BadInputError(f"{path}: another file has other results for {row.agent}")
        listed = {row.agent for row in board.standings}
        board.standings.extend(row for row in rows if row.agent not in listed)
        board.standings.sort(key=lambda row: row.place)
    return [merged[key] for key in sorted(merged)]


def text(folder: Path = FOLDER) -> str:
    blocks = []
    for board in boards(folder):
        table = tables.leaderboard(board)
        for row, cells in zip(board.standings, table.rows, strict=True):
            marks = {"forks": row.forked, "in words": row.turns}
            cells[0] += "".join(f" ({mark})" for mark, applies in marks.items() if applies)
        milestones = tables.ranks(board)
        blocks += [text_tables.markdown([table], []), "<details><summary>On the way</summary>"]
        blocks += [text_tables.markdown([milestones], []), "</details>"]
    return "".join(f"\n{block}\n" for block in blocks) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="?", choices=["add", "verify"])
    parser.add_argument("files", nargs="*", type=Path)
    asked = parser.parse_args()
    try:
        if asked.command == "verify":
            for path, claims in entries().items():
                check(path, claims)
                print(f"Verified {path}")
        for path in asked.files:
            print(f"Kept {add(path)}")
        PAGE.write_text(TABLES.sub(lambda _: text(), PAGE.read_text("utf-8")), "utf-8")
    except BadInputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
