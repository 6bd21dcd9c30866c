"""Whether the simulation is compiled, and whether that build is of the source beside it.

`setup.py` runs this file by path, so it imports nothing from the project.
"""

import hashlib
import sys
import warnings
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES, PathFinder
from pathlib import Path

SIM = Path(__file__).parent
STAMP = SIM / "native.sha256"  # written by a build in a checkout
NEVER_COMPILED = ("__init__.py", "build.py", "rehearsal.py", "scenario.py")


def _is_compiled(sim: Path) -> bool:
    return any((sim / f"game{suffix}").exists() for suffix in EXTENSION_SUFFIXES)


COMPILED = _is_compiled(SIM)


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


def warn_if_shadowing() -> None:
    """Python started in a clone imports the clone, and not what `pip install .` compiled."""
    others = [PathFinder.find_spec("crab_env", [entry]) for entry in sys.path]
    # An editable install has a finder of its own.
    others += [
        finder.find_spec("crab_env", None)
        for finder in sys.meta_path
        if hasattr(finder, "find_spec")
    ]
    for package in (Path(spec.origin).parent for spec in others if spec and spec.origin):
        if _is_compiled(package / "sim"):
            warnings.warn(
                f"this copy of crab_env is not compiled, so it runs dozens of times slower than "
                f"the one that it hides. It is in {SIM.parent}, and that one in {package}. Start "
                "Python in another folder, or install this copy with `pip install --editable .`",
                RuntimeWarning,
                stacklevel=2,
            )
            return


if __name__ == "crab_env.sim.build":
    refuse_stale_build()
    if not COMPILED:
        warn_if_shadowing()
