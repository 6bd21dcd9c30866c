"""Whether the simulation is compiled, and whether that build is of the source beside it.

`setup.py` runs this file by path, so it imports nothing from the project.
"""

import hashlib
import warnings
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

SIM = Path(__file__).parent
STAMP = SIM / "native.sha256"  # written by a build in a checkout
NEVER_COMPILED = ("__init__.py", "build.py", "scenario.py")
COMPILED = any((SIM / f"game{suffix}").exists() for suffix in EXTENSION_SUFFIXES)


def sources() -> list[Path]:
    return sorted(path for path in SIM.rglob("*.py") if path.name not in NEVER_COMPILED)


def digest() -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources())).hexdigest()


def refuse_stale_build() -> None:
    """An extension hides edits to its source, so running an old one would mislead."""
    if COMPILED and STAMP.exists() and STAMP.read_text() != digest():
        raise ImportError(
            "crab_env/sim has changed since it was compiled: run `make build`, "
            "or `make clean` to run it uncompiled"
        )


@cache
def warn_if_slow() -> None:
    """For work that plays many games. Warns once."""
    if not COMPILED:
        warnings.warn(
            "the simulation is not compiled, so it runs dozens of times slower. Install a C "
            "compiler and Python's headers, then reinstall crab-env (in a checkout: `make build`).",
            RuntimeWarning,
            stacklevel=2,
        )


if __name__ == "crab_env.sim.build":
    refuse_stale_build()
