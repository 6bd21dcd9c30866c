"""Reading files as people save them, and writing them so that nothing is lost."""

from __future__ import annotations

import json
import os
import re
import time
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.i18n import N_, at, phrase
from crab_env.kit.storage import drafts

RETRY_SECONDS = (0.01, 0.05, 0.2, 0.75)  # between tries at a write
MOST_BYTES = 1 << 20  # of a file that a person writes

# Given every encoding to choose from, a few accents are too little to go by.
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]

# tomllib's time and memory grow with the square of a key's parts. Decimals have only two.
MOST_KEY_PARTS = 1000
_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_LONG_KEY = re.compile(rf"(?:^|[\[{{,]){_PART}(?:\.{_PART}){{2,}}+", re.MULTILINE)


def home() -> Path:
    """The folder for saves, settings and replays."""
    return Path(os.environ.get("CRAB_HOME") or user_data_path("crab-env", appauthor=False))


def user_path(name: str | os.PathLike[str]) -> Path:
    """A path as someone typed it. As in a shell, `~` is a home only if there is such a user."""
    try:
        return Path(name).expanduser()
    except (RuntimeError, ValueError):
        return Path(name)


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise BadInputError(at(path, N_("this is not a file")))
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise BadInputError(at(path, error)) from None
    if len(data) > most:
        raise BadInputError(
            at(path, phrase("the file is over the limit of {most:,} bytes", most=most))
        )
    return data


def read_text(path: Path, most: int = MOST_BYTES) -> str:
    """A file in UTF-8, UTF-16, UTF-32 or Windows-1252, with any line endings."""
    from chardet import detect  # slow to import, and an env seldom reads a file

    data = read_bytes(path, most)
    encoding = detect(data, max_bytes=most, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise BadInputError(at(path, N_("this is not a text file")))
    try:
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        raise BadInputError(
            at(path, phrase("byte {place:,} is not text; save it as UTF-8", place=error.start))
        ) from None


def read_table(path: Path, most: int = MOST_BYTES) -> dict[str, Any]:
    """The keys and values of a TOML or JSON file."""
    return parse_table(read_text(path, most), path)


def parse_table(text: str, path: Path) -> dict[str, Any]:
    # Text copied from a web page has no-break spaces, which neither format takes for spaces.
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    if not text.strip():
        raise BadInputError(at(path, N_("the file is empty")))
    is_json = path.suffix.lower() == ".json" or text.lstrip().startswith("{")
    try:
        table = json.loads(text, object_pairs_hook=once_each) if is_json else parse_toml(text)
    except json.JSONDecodeError as error:
        raise _syntax_error(path, text, f"{error.msg} (at line {error.lineno})") from None
    except RecursionError:
        raise BadInputError(at(path, N_("it is nested too deeply"))) from None
    except ValueError as error:
        last_line = f"at line {len(text.splitlines())}"
        message = str(error).replace("at end of document", last_line)
        raise _syntax_error(path, text, message) from None
    if not isinstance(table, dict):
        raise BadInputError(
            at(path, phrase("expected keys and values, not {value}", value=quoted(table)))
        )
    return table


def parse_toml(text: str) -> dict[str, Any]:
    if sum(key[0].count(".") for key in _LONG_KEY.finditer(text)) > MOST_KEY_PARTS:
        raise BadInputError(
            phrase("its keys are over the limit of {most:,} dotted parts", most=MOST_KEY_PARTS)
        )
    return tomllib.loads(text)


def _syntax_error(path: Path, text: str, message: str) -> BadInputError:
    """A parser's complaint, with the line that it points at."""
    lines = text.split("\n")
    place = re.search(r"\(at line (\d+)[^(]*\)$", message)
    line = lines[min(int(place[1]), len(lines)) - 1].strip() if place else ""
    return BadInputError(at(path, f"{message}: {quoted(line)}" if line else message))


def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(phrase("{name} is given twice", name=quoted(key)))
        table[key] = value
    return table


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash or a full disk, the file is either as it was or whole. Raises `OSError`."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a pipe or a device is written to, never replaced
        return None
    path = Path(os.path.realpath(path))  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    _clear_leftovers_once(path.parent)
    for seconds in RETRY_SECONDS:
        # On Windows another program has the file open; or another run took the draft for litter.
        with suppress(PermissionError, FileNotFoundError):
            return drafts.replace(path, data)
        time.sleep(seconds)
    return drafts.replace(path, data)


_clear_leftovers_once = cache(drafts.clear_leftovers)
