"""NumPy arrays in an .npz file with a version. Reading one never runs code."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.storage.files import read_bytes

LARGEST_WEIGHT = 1e6


def encode(arrays: Mapping[str, Any]) -> bytes:
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)
    return file.getvalue()


def read(path: Path, version: int, most: int) -> dict[str, NDArray[Any]]:
    """`most` is in bytes, packed or unpacked."""
    return decode(read_bytes(path, most), path, version, most)


def decode(data: bytes, path: Path, version: int, most: int) -> dict[str, NDArray[Any]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > most:
                raise ValueError(f"it unpacks to over {most:,} bytes")
            arrays = {
                name.removesuffix(".npy"): np.lib.format.read_array(archive.open(name))
                for name in archive.namelist()
            }
    except (zipfile.BadZipFile, zlib.error, ValueError, OSError, EOFError, MemoryError) as error:
        raise BadInputError(f"{path}: this is not a usable .npz file ({error})") from None
    except (RuntimeError, SyntaxError, TypeError, OverflowError) as error:  # a mangled header
        raise BadInputError(f"{path}: this .npz file is damaged ({error})") from None
    found = arrays["version"].tolist() if "version" in arrays else None
    if found != version:
        raise BadInputError(
            f"{path}: its version is {quoted(found)}; this crab-env reads {version}"
        )
    return arrays


def are_usable_weights(*arrays: NDArray[Any]) -> bool:
    return all(each.dtype.kind == "f" and (abs(each) < LARGEST_WEIGHT).all() for each in arrays)
