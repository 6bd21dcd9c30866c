"""The player's preferences."""

from typing import Annotated

import msgspec

from crab_env.kit.storage.home_file import HomeFile
from crab_env.kit.ui.widgets import Action
from crab_env.play.keys import bindings_with
from crab_env.render.crabs import CrabStyle, Marks


class Settings(HomeFile, kw_only=True):
    file_name = "settings.json"

    big_field: bool = True
    marks: Marks = Marks.SHAPES
    talk_in_words: bool = False
    safe_colours: bool = False
    reduced_motion: bool = False
    sound: bool = False
    ui_scale: Annotated[float, msgspec.Meta(ge=0.5, le=2)] = 1.0
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.7
    full_screen: bool = False
    #: Only those that the player has changed.
    keys: dict[Action, list[str]] = msgspec.field(default_factory=dict)

    def __post_init__(self) -> None:
        bindings_with(self.keys)

    @property
    def style(self) -> CrabStyle:
        return CrabStyle(self.marks, self.safe_colours, self.reduced_motion, self.talk_in_words)
