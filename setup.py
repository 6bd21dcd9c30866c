"""Compiles the two simulations with mypyc. Without a C compiler the same files run as they are.

Set CRAB_NO_COMPILE=1 to install without trying, or CRAB_COMPILE_ONLY to one of `PACKAGES`.
CRAB_NO_PROFILE=1 compiles in half the time, and gives slower ticks.
"""

import copy
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

PACKAGES = ["crab_env/sim", "crab_env/routing/sim"]
NO_PROFILE = os.environ.get("CRAB_NO_PROFILE")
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
PROFILED = "crab_env.sim.native__mypyc"
PROFILED_FLAGS = [
    "--param=max-inline-insns-auto=60",  # the profile says what else is worth inlining
    "-flto=auto",  # shares one huge file among the cores
]
REHEARSE = "import sys; sys.path.insert(0, '.'); from crab_env.sim.rehearsal import main; main()"
REHEARSAL_SECONDS = 600  # at most; it takes a few
ONLY_DESCRIBING = {"egg_info", "dist_info", "sdist"}
BUILD_ERRORS = (CCompilerError, ExecError, PlatformError, OSError)


class BuildWithProfile(build_ext):
    """GCC compiles Crabminer's library twice, first to count which way its branches go."""

    def build_extensions(self) -> None:
        for extension in self.extensions:
            if extension.name == PROFILED and not NO_PROFILE and self.has_gcc():
                try:
                    with tempfile.TemporaryDirectory() as scratch:
                        self.build_with_profile(extension, Path(scratch))
                except (*BUILD_ERRORS, subprocess.SubprocessError) as error:
                    print(f"warning: compiling without a profile ({error})", file=sys.stderr)
        super().build_extensions()  # which passes over what is built already

    def has_gcc(self) -> bool:
        """Clang answers to `gcc` on a Mac, but its profiles need a tool of their own."""
        if self.compiler.compiler_type != "unix":
            return False
        asked = subprocess.run([*self.compiler.compiler_so, "--version"], capture_output=True)
        return b"Free Software Foundation" in asked.stdout

    def build_with_profile(self, library: Extension, scratch: Path) -> None:
        # The rehearsal gets a copy, as `crab_env/__init__.py` needs what an isolated build lacks.
        leftovers = shutil.ignore_patterns("*.so", "*.sha256")
        shutil.copytree("crab_env/sim", scratch / "crab_env/sim", ignore=leftovers)
        (scratch / "crab_env/__init__.py").touch()
        counting = with_flags(library, *PROFILED_FLAGS, f"-fprofile-generate={scratch}")
        for extension in self.extensions:
            if extension.name.startswith("crab_env.sim."):
                self.build_in(scratch, counting if extension is library else extension)
        rehearsal = [sys.executable, "-c", REHEARSE]
        subprocess.run(rehearsal, cwd=scratch, check=True, timeout=REHEARSAL_SECONDS)
        self.build_extension(with_flags(library, *PROFILED_FLAGS, f"-fprofile-use={scratch}"))

    def build_in(self, folder: Path, extension: Extension) -> None:
        usual, self.build_lib = self.build_lib, str(folder)
        try:
            self.build_extension(extension)
        finally:
            self.build_lib = usual


class BuildAllOrNothing(BuildWithProfile):
    """The modules' extensions are thin shims on their package's library, and no use without it."""

    def run(self) -> None:
        try:
            super().run()
        except BUILD_ERRORS as error:
            print(f"warning: the simulation will run uncompiled ({error})", file=sys.stderr)
            self.extensions = self.distribution.ext_modules = []
        else:
            if self.inplace or self.editable_mode:
                for build in BUILDS.values():
                    build["STAMP"].write_text(build["digest"]())


def with_flags(extension: Extension, *flags: str) -> Extension:
    changed = copy.copy(extension)
    changed.extra_compile_args = [*extension.extra_compile_args, *flags]
    changed.extra_link_args = [*extension.extra_link_args, *GCC_FLAGS, *flags]
    return changed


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
