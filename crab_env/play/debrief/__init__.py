"""After a game: where its minutes went, beside par, and the way back to where it went wrong."""

from crab_env.play.debrief.card import DebriefCard
from crab_env.play.debrief.debriefer import Debriefer, Retry
from crab_env.play.debrief.result_card import ResultCard

__all__ = ["DebriefCard", "Debriefer", "ResultCard", "Retry"]
