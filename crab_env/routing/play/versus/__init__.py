"""Rounds against people and bots: setting one up, playing it, and its result."""
