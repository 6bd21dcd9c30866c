"""Crab Routing in a window: its screens, its sound, and what it keeps for a player."""
