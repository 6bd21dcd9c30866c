"""What Crabminer sounds like: its effects, and the events that call for them."""

from crab_env.play.sound.cues import cues
from crab_env.play.sound.effects import EFFECTS

__all__ = ["EFFECTS", "cues"]
