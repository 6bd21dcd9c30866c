"""Crab Routing's benchmark and self-play."""
