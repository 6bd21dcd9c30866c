"""Sound, synthesised on the spot. The audio device is left alone until it is needed."""

from crab_env.kit.ui.audio.speaker import Speaker
from crab_env.kit.ui.audio.synth import Recipe, Samples, click

__all__ = ["Recipe", "Samples", "Speaker", "click"]
