"""Levels: their text, arenas, the solver and generated puzzles."""
