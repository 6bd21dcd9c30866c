"""Whether Crab Routing's simulation is compiled, and from the source beside it.

`setup.py` runs this file by path, so it imports nothing from the project.
"""

import hashlib
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

SIM = Path(__file__).parent
STAMP = SIM / "native.sha256"  # written by a build in a checkout
NEVER_COMPILED = ("__init__.py", "build.py", "layout.py")
COMPILED = any((SIM / f"board{suffix}").exists() for suffix in EXTENSION_SUFFIXES)


def sources() -> list[Path]:
    return sorted(path for path in SIM.glob("*.py") if path.name not in NEVER_COMPILED)


def digest() -> str:
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources()))).hexdigest()


# An extension hides edits to its source, so running an old one would mislead.
if __package__ and COMPILED and STAMP.exists() and STAMP.read_text() != digest():
    raise ImportError(
        "crab_env/routing/sim has changed since it was compiled: run `make build`, "
        "or `make clean` to run it uncompiled"
    )
