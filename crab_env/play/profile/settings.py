"""The player's preferences."""

from crab_env.kit.window.settings import WindowSettings
from crab_env.play.commands import KEYMAP
from crab_env.render.crabs import CrabStyle, Marks


class Settings(WindowSettings, kw_only=True):
    file_name = "settings.json"
    usual_keymap = KEYMAP

    big_field: bool = True
    marks: Marks = Marks.SHAPES
    talk_in_words: bool = False

    @property
    def style(self) -> CrabStyle:
        return CrabStyle(self.marks, self.safe_colours, self.reduced_motion, self.talk_in_words)
