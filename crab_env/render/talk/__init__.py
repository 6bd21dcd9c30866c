"""Crab talk: short emoji sentences, and the bubbles they are said in."""

from crab_env.render.talk.bubbles import Talk
from crab_env.render.talk.grammar import legend

__all__ = ["Talk", "legend"]
