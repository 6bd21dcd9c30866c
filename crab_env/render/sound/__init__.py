"""Sound effects, synthesised on the spot. Nothing touches the audio device until it is turned on."""

from crab_env.render.sound.effects import EFFECTS
from crab_env.render.sound.speaker import Sound

__all__ = ["EFFECTS", "Sound"]
