"""The preferences that hold for any game."""

from typing import Annotated, ClassVar

import msgspec

from crab_env.kit import checks, i18n
from crab_env.kit.storage.home_file import HomeFile
from crab_env.kit.window.keymap import NAVIGATION, WINDOW, Keymap


class WindowSettings(HomeFile, kw_only=True):
    """A game's subclass names the file, gives its own keymap and adds its own fields."""

    usual_keymap: ClassVar[Keymap] = Keymap(NAVIGATION | WINDOW)

    language: str = i18n.SOURCE_LANGUAGE
    safe_colours: bool = False
    reduced_motion: bool = False
    sound: bool = False
    ui_scale: Annotated[float, msgspec.Meta(ge=0.5, le=2)] = 1.0
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.7
    full_screen: bool = False
    check_for_updates: bool = True
    #: By command, only those that the player has changed.
    keys: dict[str, list[str]] = msgspec.field(default_factory=dict)

    def __post_init__(self) -> None:
        commands = [command.value for command in self.usual_keymap.bindings]
        self.language = checks.name(self.language, i18n.languages(), "language")
        names = checks.names(list(self.keys), commands, "keys")
        self.keys = dict(zip(names, self.keys.values(), strict=True))
        self.keymap()

    def follow(self, other: "WindowSettings") -> bool:
        """Take the preferences that hold for any game from another's. Say if any changed."""
        shared = set(WindowSettings.__struct_fields__) - {"version", "keys"}
        changed = [name for name in shared if getattr(self, name) != getattr(other, name)]
        for name in changed:
            setattr(self, name, getattr(other, name))
        return bool(changed)

    def keymap(self) -> Keymap:
        return self.usual_keymap.with_keys(self.keys)
