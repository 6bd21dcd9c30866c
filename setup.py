"""Compiles the two simulations with mypyc. Without a C compiler the same files run as they are.

Set CRAB_NO_COMPILE=1 to install without trying, or CRAB_COMPILE_ONLY to one of `PACKAGES`.
"""

import os
import runpy
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

PACKAGES = ["crab_env/sim", "crab_env/routing/sim"]
ONLY = os.environ.get("CRAB_COMPILE_ONLY")
if ONLY and ONLY not in PACKAGES:
    sys.exit(f"CRAB_COMPILE_ONLY is {' or '.join(PACKAGES)}, not {ONLY}")
BUILDS = {name: runpy.run_path(f"{name}/build.py") for name in ([ONLY] if ONLY else PACKAGES)}

GCC_FLAGS = [
    "-ffp-contract=off",  # a fused multiply-add would change last bits, and with them the game
    "-fno-semantic-interposition",  # lets one rule's function be inlined into another's
    "-fvisibility=hidden",  # constants and classes are then read directly, not through a table
    "--param=max-inline-insns-auto=150",  # mypyc's error paths make small functions look large
    "--param=builtin-expect-probability=100",  # and at the usual 90, make what follows look rare
    "-g0",
]
ONLY_DESCRIBING = {"egg_info", "dist_info", "sdist"}


class BuildAllOrNothing(build_ext):
    """The modules' extensions are thin shims on their package's library, and no use without it."""

    def run(self) -> None:
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            print(f"warning: the simulation will run uncompiled ({error})", file=sys.stderr)
            self.extensions = self.distribution.ext_modules = []
        else:
            if self.inplace or self.editable_mode:
                for build in BUILDS.values():
                    build["STAMP"].write_text(build["digest"]())


def relative(paths: list[Path]) -> list[str]:
    return [Path(os.path.relpath(path)).as_posix() for path in paths]


def extensions(package: str) -> list[Extension]:
    if os.environ.get("CRAB_NO_COMPILE") or ONLY_DESCRIBING & set(sys.argv):
        return []
    from mypyc.build import mypycify

    build = BUILDS[package]
    group = package.replace("/", ".") + ".native"
    # Imports are not followed, because an isolated build lacks the rest of the package's.
    sim = relative(sorted(build["SIM"].rglob("*.py")))
    try:
        compiled = mypycify(
            ["--config-file=", "--follow-imports=skip", *sim],
            only_compile_paths=relative(build["sources"]()),
            group_name=group,
            target_dir=f"build/{group}",  # so that the two can be compiled at once
        )
    except (Exception, SystemExit) as error:  # a newer mypy may find fault with the same code
        print(f"warning: {package} will run uncompiled (mypyc: {error!r})", file=sys.stderr)
        del BUILDS[package]
        return []
    if sys.platform != "win32":
        for extension in compiled:
            extension.extra_compile_args = [*extension.extra_compile_args, *GCC_FLAGS]
    return compiled


setup(
    ext_modules=[extension for package in [*BUILDS] for extension in extensions(package)],
    cmdclass={"build_ext": BuildAllOrNothing},
)
