"""What Crab Routing sounds like: its effects, its music, and the events that call for them."""

from crab_env.routing.play.sound.cues import play_cues
from crab_env.routing.play.sound.effects import EFFECTS

__all__ = ["EFFECTS", "play_cues"]
