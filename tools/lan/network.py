"""Machines that are network namespaces, on a switch that can delay, reorder and lose frames.

Each has a TAP device and no other way out. The switch is in Python, so it needs no netem.
"""

import fcntl
import heapq
import itertools
import os
import random
import re
import select
import socket
import struct
import subprocess
import sys
import threading
import time
from pathlib import Path

from crab_env.kit.net.addresses import CONFINED

TUNSETIFF, TAP_WITHOUT_HEADER = 0x400454CA, 0x1002
CRAB = ("-c", "from crab_env.cli import main; main()")
_numbers = itertools.count()


def _ip(*words: str) -> None:
    subprocess.run(["ip", *words], check=True)


class Program:
    """A process on a machine, and each line that it prints, with when."""

    def __init__(self, command: list[str], env: dict[str, str]) -> None:
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=env, encoding="utf-8"
        )
        self.lines: list[tuple[float, str]] = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        for line in self.process.stdout or ():
            self.lines.append((time.monotonic(), line.rstrip()))

    def said(self, pattern: str) -> list[str]:
        return [line for _at, line in self.lines if re.search(pattern, line)]

    def says(self, pattern: str, after: float = 0, seconds: float = 180) -> float:
        """Wait for a line, and give the time at which it came."""
        give_up = time.monotonic() + seconds
        while time.monotonic() < give_up:
            alive = self._reader.is_alive()
            for at, line in list(self.lines):
                if at > after and re.search(pattern, line):
                    return at
            if not alive:
                break
            time.sleep(0.05)
        raise AssertionError(f"{pattern!r} is not among {self.said('')[-20:]}")

    def status(self, seconds: float = 900) -> int:
        self._reader.join(seconds)
        return self.process.wait(10)

    def megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


class Machine:
    def __init__(self, address: str, folder: Path) -> None:
        self.address, self.name = address, f"crab{os.getpid()}n{next(_numbers)}"
        self.home = folder / self.name
        self.cut_off = False
        self.programs: list[Program] = []
        self.tap = os.open("/dev/net/tun", os.O_RDWR)
        fcntl.ioctl(self.tap, TUNSETIFF, struct.pack("16sH", b"wire", TAP_WITHOUT_HEADER))
        _ip("netns", "add", self.name)
        _ip("link", "set", "wire", "netns", self.name)
        _ip("-n", self.name, "address", "add", f"{address}/24", "dev", "wire")
        for device in "lo", "wire":
            _ip("-n", self.name, "link", "set", device, "up")

    def python(self, *words: str) -> Program:
        env = os.environ | {"CRAB_HOME": str(self.home), CONFINED: "", "PYTHONUNBUFFERED": "1"}
        env |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        self.programs.append(
            Program(["ip", "netns", "exec", self.name, sys.executable, *words], env)
        )
        return self.programs[-1]

    def crab(self, line: str) -> Program:
        return self.python(*CRAB, *line.split())

    def close(self) -> None:
        for program in self.programs:
            program.process.kill()
            program.process.wait()
        os.close(self.tap)
        _ip("netns", "delete", self.name)


class Network:
    """Each frame takes `delay` seconds, give or take `jitter`, or is lost at the odds `loss`."""

    def __init__(self, folder: Path) -> None:
        if [name for _index, name in socket.if_nameindex() if name.startswith(("e", "w"))]:
            raise RuntimeError("run this under `unshare --net`, as `make lan-trials` does")
        self.delay = self.jitter = self.loss = 0.0
        self.carried = self.lost = 0
        self._folder = folder
        self._machines: list[Machine] = []
        self._open = True
        self._switch = threading.Thread(target=self._forward, daemon=True)
        self._switch.start()

    def machine(self) -> Machine:
        self._machines.append(Machine(f"10.77.0.{len(self._machines) + 1}", self._folder))
        return self._machines[-1]

    def close(self) -> None:
        self._open = False
        self._switch.join()
        for machine in self._machines:
            machine.close()

    def _forward(self) -> None:
        luck, owners = random.Random(0), dict[bytes, Machine]()
        travelling: list[tuple[float, int, bytes]] = []  # when each is due, and at which device
        while self._open:
            taps = {machine.tap: machine for machine in list(self._machines)}
            wait = max(0.0, travelling[0][0] - time.monotonic()) if travelling else 0.05
            for tap in select.select(list(taps), [], [], wait)[0]:
                frame, sender = os.read(tap, 2048), taps[tap]
                owners[frame[6:12]] = sender
                for receiver in [owners[frame[:6]]] if frame[:6] in owners else taps.values():
                    if receiver is sender or sender.cut_off or receiver.cut_off:
                        continue
                    if luck.random() < self.loss:
                        self.lost += 1
                        continue
                    due = time.monotonic() + self.delay + luck.uniform(-self.jitter, self.jitter)
                    heapq.heappush(travelling, (due, receiver.tap, frame))
            while travelling and travelling[0][0] <= time.monotonic():
                os.write(*heapq.heappop(travelling)[1:])
                self.carried += 1
