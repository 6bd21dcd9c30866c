"""Events become commands, each with the device that asked for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import pygame

from crab_env.kit.ui.widgets import Command
from crab_env.kit.window.gamepads import AXES, BUTTONS, Gamepad, Gamepads
from crab_env.kit.window.keymap import Keymap

REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.07  # seconds
FULL_TILT = 32_767
DEAD_ZONE = 0.58  # of a full tilt
LET_GO = 0.63  # of the dead zone. The gap keeps a trembling stick from pressing twice

#: A key's place, a button's number, or an axis and a direction.
Control = int | tuple[int, int]


@dataclass(frozen=True)
class Device:
    kind: Literal["keyboard", "mouse", "gamepad"]
    number: int = 1


KEYBOARD, MOUSE = Device("keyboard"), Device("mouse")


@dataclass(frozen=True)
class Press:
    command: Command
    device: Device
    repeat: bool = False  # whether it comes from holding the control down


@dataclass(frozen=True)
class Plug:
    """A gamepad has been plugged in, or pulled out."""

    device: Device
    connected: bool


@dataclass
class _Hold:
    command: Command
    until_repeat: float | None  # seconds; None if it does not repeat


class Devices:
    """The keyboard, the mouse and every gamepad, and what is held down on each."""

    def __init__(self) -> None:
        self.gamepads = Gamepads()
        self.dead_zone = DEAD_ZONE
        self._down: dict[Device, dict[Control, _Hold]] = {}  # the latest is last

    @property
    def connected(self) -> list[Device]:
        return [KEYBOARD, MOUSE, *map(_device, self.gamepads.plugged.values())]

    def held(self, device: Device | None = None) -> list[Command]:
        """What the keys, buttons and sticks that are down ask for, on one device or on all."""
        devices = self._down if device is None else [device]
        return [hold.command for each in devices for hold in self._down.get(each, {}).values()]

    def rumble(self, device: Device, strength: float, seconds: float) -> None:
        """Shake it, if it is a gamepad that can."""
        for pad in self.gamepads.plugged.values():
            if pad.handle and _device(pad) == device:
                pad.handle.rumble(strength, strength, round(1000 * seconds))

    def translate(self, event: pygame.Event, keymap: Keymap) -> Iterator[Press | Plug]:
        match event.type:
            case pygame.KEYDOWN:
                yield from self._press(KEYBOARD, _place(event), keymap.for_key(event), keymap)
            case pygame.KEYUP:
                self._release(KEYBOARD, _place(event))
            case pygame.MOUSEBUTTONDOWN:
                yield from self._press(MOUSE, event.button, keymap.for_mouse(event.button), keymap)
            case pygame.MOUSEBUTTONUP:
                self._release(MOUSE, event.button)
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
            case pygame.CONTROLLERDEVICEADDED if pad := self.gamepads.open(event.device_index):
                yield Plug(_device(pad), connected=True)
            case pygame.CONTROLLERDEVICEREMOVED if pad := self.gamepads.remove(event.instance_id):
                self._down.pop(_device(pad), None)
                yield Plug(_device(pad), connected=False)
            case (
                pygame.CONTROLLERBUTTONDOWN
                | pygame.CONTROLLERBUTTONUP
                | pygame.CONTROLLERAXISMOTION
            ):
                yield from self._from_pad(event, keymap)

    def repeats(self, dt: float) -> list[Press]:
        """Let time pass. On each device, only the control that went down last repeats."""
        due = []
        for device, holds in self._down.items():
            hold = next(reversed(holds.values()), None)
            if hold is not None and hold.until_repeat is not None:
                hold.until_repeat -= dt
                if hold.until_repeat <= 0:
                    hold.until_repeat = REPEAT_EVERY
                    due.append(Press(hold.command, device, repeat=True))
        return due

    def _from_pad(self, event: pygame.Event, keymap: Keymap) -> Iterator[Press | Plug]:
        if event.instance_id not in self.gamepads.plugged:  # other code opened it, or posts for it
            yield Plug(_device(self.gamepads.add(event.instance_id)), connected=True)
        device = _device(self.gamepads.plugged[event.instance_id])
        if event.type == pygame.CONTROLLERBUTTONUP:
            self._release(device, event.button)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            yield from self._tilt(device, event.axis, event.value, keymap)
        elif event.button in BUTTONS:
            command = keymap.for_pad(BUTTONS[event.button])
            yield from self._press(device, event.button, command, keymap)

    def _tilt(self, device: Device, axis: int, value: int, keymap: Keymap) -> Iterator[Press]:
        pushed = self.dead_zone * FULL_TILT
        for direction in (-1, 1):
            if value * direction < LET_GO * pushed:
                self._release(device, (axis, direction))
        way = axis, 1 if value > 0 else -1
        if abs(value) >= pushed and way in AXES and way not in self._down.get(device, {}):
            yield from self._press(device, way, keymap.for_pad(AXES[way]), keymap)

    def _press(
        self, device: Device, control: Control, command: Command | None, keymap: Keymap
    ) -> Iterator[Press]:
        if command is not None:
            binding = keymap.bindings.get(command)
            wait = REPEAT_AFTER if binding and binding.repeats else None
            self._down.setdefault(device, {})[control] = _Hold(command, wait)
            yield Press(command, device)

    def _release(self, device: Device, control: Control) -> None:
        self._down.get(device, {}).pop(control, None)


def _place(event: pygame.Event) -> int:
    """A key's code would change if the layout did while it was held."""
    place: int = getattr(event, "scancode", 0) or event.key
    return place


def _device(pad: Gamepad) -> Device:
    return Device("gamepad", pad.number)
