"""Reading files as people save them, and writing them so that nothing is lost."""

from __future__ import annotations

import codecs
import json
import os
import re
import shutil
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from crab_env.kit.errors import BadInputError, quoted

MOST_BYTES = 1 << 20  # of a file that a person writes

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def home() -> Path:
    """The folder for saves, settings and replays."""
    return Path(os.environ.get("CRAB_HOME") or user_data_path("crab-env", appauthor=False))


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise BadInputError(f"{path}: this is not a file")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise BadInputError(f"{path}: {getattr(error, 'strerror', error)}") from None
    if len(data) > most:
        raise BadInputError(f"{path}: the file is over the limit of {most:,} bytes")
    return data


def read_text(path: Path, most: int = MOST_BYTES) -> str:
    """A file in UTF-8, UTF-16 or a Windows code page, with any line endings."""
    data = read_bytes(path, most)
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    for attempt in [encoding] if encoding else ["utf-8-sig", "cp1252"]:
        try:
            return data.decode(attempt).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise BadInputError(f"{path}: this is not a text file")


def read_table(path: Path, most: int = MOST_BYTES) -> dict[str, Any]:
    """The keys and values of a TOML or JSON file."""
    # Text copied from a web page has no-break spaces, which neither format takes for spaces.
    text = read_text(path, most).replace("\N{NO-BREAK SPACE}", " ")
    if not text.strip():
        raise BadInputError(f"{path}: the file is empty")
    is_json = path.suffix.lower() == ".json" or text.lstrip().startswith("{")
    try:
        table = json.loads(text, object_pairs_hook=once_each) if is_json else tomllib.loads(text)
    except json.JSONDecodeError as error:
        raise _syntax_error(path, text, f"{error.msg} (at line {error.lineno})") from None
    except RecursionError:
        raise BadInputError(f"{path}: it is nested too deeply") from None
    except ValueError as error:
        last_line = f"at line {len(text.splitlines())}"
        message = str(error).replace("at end of document", last_line)
        raise _syntax_error(path, text, message) from None
    if not isinstance(table, dict):
        raise BadInputError(f"{path}: expected keys and values, not {quoted(table)}")
    return table


def _syntax_error(path: Path, text: str, message: str) -> BadInputError:
    """A parser's complaint, with the line that it points at."""
    lines = text.split("\n")
    at = re.search(r"\(at line (\d+)[^(]*\)$", message)
    line = lines[min(int(at[1]), len(lines)) - 1].strip() if at else ""
    return BadInputError(f"{path}: {message}" + (f": {quoted(line)}" if line else ""))


def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"{quoted(key)} is given twice")
        table[key] = value
    return table


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash or a full disk, the file is either as it was or whole. Raises `OSError`."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a pipe or a device is written to, never replaced
        return
    path = Path(os.path.realpath(path))  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".writing-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
