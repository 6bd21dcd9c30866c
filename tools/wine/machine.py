"""A Windows to try things on: Wine, conda-forge's Python for Windows, and PyPI's wheels for it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / ".venv" / "wine"
PREFIX, PYTHON, WHEELS, PROJECT = (FOLDER / n for n in ("prefix", "python", "wheels", "project"))
NEEDED = ("wine", "wineserver", "micromamba", "Xvfb", "xdotool", "ld")
VERSION = "3.11"
CRAB = "-c", "from crab_env.cli import main; main()"
# Wine 8 lacks this library, which Rust extensions get random bytes from. It has the older call.
SHIM = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def environment() -> dict[str, str]:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "SDL", "CRAB"))}
    return inherited | {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        # No .NET, browser or desktop entries. NumPy needs Microsoft's C library, which conda ships.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
        "PYTHONPATH": ";".join(map(windows_path, (PROJECT, WHEELS))),
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }


def python(*arguments: object) -> list[str]:
    return ["wine", str(PYTHON / "python.exe"), *map(str, arguments)]


@contextmanager
def running() -> Iterator[None]:
    """Set it up, with a screen of its own in DISPLAY, and stop all its programs afterwards."""
    if missing := [name for name in NEEDED if not shutil.which(name)]:
        sys.exit(f"make wine needs these on the PATH: {', '.join(missing)}")
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x860x24", "-noreset"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            assert xvfb.stdout is not None
            os.environ["DISPLAY"] = f":{xvfb.stdout.readline().strip()}"
            _set_up()
            yield
        finally:
            subprocess.run(["wineserver", "--kill"], env=environment(), check=False)
            xvfb.terminate()


def _set_up() -> None:
    """The project is installed afresh each time, and the rest only when it is out of date."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    if not (PYTHON / "python.exe").exists():
        platform = "--platform win-64 --override-channels --channel conda-forge"
        _run("micromamba", "create", "-qy", "-p", PYTHON, *platform.split(), f"python={VERSION}")
    shim = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not (PREFIX / "ready").exists():
        _run("wine", "winecfg", "-v", "win10")
        if not shim.exists():
            (FOLDER / "shim.def").write_text(SHIM)
            _run("ld", "-m", "i386pep", "--shared", "-e", "0", FOLDER / "shim.def", "-o", shim)
        (PREFIX / "ready").touch()
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = WHEELS / "made-from"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        _install(WHEELS, "colorama")  # pip reads markers as Linux, and so would leave it out
        stamp.write_bytes(wanted)
    _install(PROJECT, "--no-deps")


def _install(folder: Path, *more: str) -> None:
    for old in (folder, ROOT / "build" / "lib"):
        shutil.rmtree(old, ignore_errors=True)
    options = (
        f"--quiet --no-compile --no-build-isolation --no-warn-conflicts --python-version {VERSION} "
        "--platform win_amd64 --only-binary :all: --constraint constraints.txt"
    )
    command = [sys.executable, "-m", "pip", "install", *options.split(), "--target", str(folder)]
    subprocess.run(
        [*command, ".", *more], cwd=ROOT, env=os.environ | {"CRAB_NO_COMPILE": "1"}, check=True
    )


def _run(*command: object) -> None:
    subprocess.run(list(map(str, command)), env=environment(), check=True)
