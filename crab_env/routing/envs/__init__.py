"""Crab Routing's envs: versus for one seat or for all of them, and puzzles."""
