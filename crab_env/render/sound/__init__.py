"""Sound effects, synthesised on the spot. The audio device is left alone until it is needed."""

from crab_env.render.sound.effects import EFFECTS
from crab_env.render.sound.speaker import Sound

__all__ = ["EFFECTS", "Sound"]
