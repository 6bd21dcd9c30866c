"""Compiles the simulation with mypyc. Without a C compiler the same files run as they are."""

import os
import runpy
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

build = runpy.run_path("crab_env/sim/build.py")

GCC_FLAGS = [
    "-ffp-contract=off",  # a fused multiply-add would change last bits, and with them the game
    "-fno-semantic-interposition",  # lets one rule's function be inlined into another's
    "-finline-limit=400",  # mypyc's error paths make a one-line property look too big to inline
    "-g0",
]


class BuildAllOrNothing(build_ext):
    """The modules' extensions are thin shims on one library, and no use without it."""

    def run(self) -> None:
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            print(f"warning: the simulation will run uncompiled ({error})", file=sys.stderr)
            self.extensions = self.distribution.ext_modules = []
        else:
            if self.inplace or self.editable_mode:
                build["STAMP"].write_text(build["digest"]())


extensions = mypycify(
    # The rest of the package imports libraries that an isolated build does not have.
    ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    + [Path(os.path.relpath(path)).as_posix() for path in build["sources"]()],
    group_name="crab_env.sim.native",
)
if sys.platform != "win32":
    for extension in extensions:
        extension.extra_compile_args = [*extension.extra_compile_args, *GCC_FLAGS]

setup(ext_modules=extensions, cmdclass={"build_ext": BuildAllOrNothing})
