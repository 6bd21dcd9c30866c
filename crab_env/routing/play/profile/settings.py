"""The player's preferences."""

from typing import Annotated

import msgspec

from crab_env.kit.window.devices import DEAD_ZONE
from crab_env.kit.window.keymap import Keymap
from crab_env.kit.window.settings import WindowSettings
from crab_env.routing.play.commands import BEACH_KEYMAP, MENU_KEYMAP
from crab_env.routing.render.palette import Look


class Settings(WindowSettings, kw_only=True):
    file_name = "routing/settings.json"
    usual_keymap = MENU_KEYMAP

    #: By command, only those that the player has changed.
    beach_keys: dict[str, list[str]] = msgspec.field(default_factory=dict)
    #: Seconds until a held key moves the cursor a second tile, and for each tile after that.
    cursor_delay: Annotated[float, msgspec.Meta(ge=0.05, le=1)] = 0.28
    cursor_repeat: Annotated[float, msgspec.Meta(ge=0.02, le=0.5)] = 0.09
    puzzle_speed: Annotated[int, msgspec.Meta(ge=1, le=4)] = 1
    footprints: bool = True  # in a puzzle, where everyone will walk
    rumble: bool = True
    dead_zone: Annotated[float, msgspec.Meta(ge=0.1, le=0.9)] = DEAD_ZONE
    music: bool = True
    replays_kept: Annotated[int, msgspec.Meta(ge=1, le=1000)] = 50

    def __post_init__(self) -> None:
        super().__post_init__()
        self.beach_keymap()

    def beach_keymap(self) -> Keymap:
        return BEACH_KEYMAP.with_keys(self.beach_keys)

    @property
    def look(self) -> Look:
        return Look(self.safe_colours, self.reduced_motion)
