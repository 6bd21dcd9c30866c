"""The small versioned JSON files that the game keeps between runs."""

import itertools
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.i18n import N_, at, phrase
from crab_env.kit.storage import files

Kept = TypeVar("Kept", bound=msgspec.Struct)


class NewerVersionError(BadInputError):
    """The file is probably sound, but a later crab-env wrote it."""


def read(path: Path, kind: type[Kept], version: int, most: int = files.MOST_BYTES) -> Kept:
    """Raises `BadInputError` for anything but a whole file of this kind and version."""
    table = files.read_table(path, most)
    found = next((table[key] for key in table if checks.spelling(key) == "version"), None)
    if isinstance(found, int | float) and found > version:
        raise NewerVersionError(at(path, N_("it is from a newer version of crab-env")))
    if found != version:
        raise BadInputError(at(path, N_("its version is missing or unknown")))
    try:
        return convert(table, kind)
    except BadInputError as error:
        raise BadInputError(at(path, error)) from None


def convert(table: dict[str, Any], kind: type[Kept]) -> Kept:
    """Raises `BadInputError` unless the table is one of these, however it was spelt."""
    try:
        msgspec.json.encode(table)  # JSON can spell half a character, which cannot be written back
        with suppress(msgspec.ValidationError):
            return msgspec.convert(table, kind)
        return msgspec.convert(_tidy(table, inspect.type_info(kind)), kind)
    except UnicodeEncodeError as error:
        half = error.object[error.start : error.end]
        raise BadInputError(
            phrase("{value} is only half a character", value=quoted(half))
        ) from None
    except (msgspec.ValidationError, RecursionError) as error:
        raise BadInputError(*error.args) from None


def _tidy(value: Any, shape: inspect.Type) -> Any:
    """Forgive what editors and people do: 3.0 for 3, and other spellings of keys and choices."""
    match shape, value:
        case inspect.IntType() | inspect.LiteralType(), float() if value.is_integer():
            return int(value)
        case inspect.EnumType(), str():
            return checks.spelling(value)
        case inspect.UnionType(types=[first, *_]), _:
            return _tidy(value, first)
        case inspect.ListType(item_type=each), list():
            return [_tidy(item, each) for item in value]
        case inspect.TupleType(item_types=shapes), list() if len(value) == len(shapes):
            return list(map(_tidy, value, shapes))
        case inspect.DictType(key_type=keys, value_type=each), dict():
            return files.once_each([(_tidy(k, keys), _tidy(v, each)) for k, v in value.items()])
        case inspect.StructType(fields=fields) | inspect.DataclassType(fields=fields), dict():
            known = {field.encode_name: field.type for field in fields}
            names = checks.names(list(value), known, "keys")
            return {n: _tidy(v, known[n]) for n, v in zip(names, value.values(), strict=True)}
    return value


def unused_path(folder: Path, stem: str) -> Path:
    """A name in the folder that nothing has, with the time in it, so that names sort by age."""
    stamp = time.strftime("%Y%m%d-%H%M%S", time.gmtime())
    paths = (folder / f"{stem}-{stamp}-{number:02}.json" for number in itertools.count())
    return next(path for path in paths if not path.exists())


def set_aside(path: Path) -> Path:
    """Rename a file that cannot be used, so that it is never overwritten. Raises `OSError`."""
    return path.rename(unused_path(path.parent, f"{path.stem}.set-aside"))
