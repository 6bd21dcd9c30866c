"""Draws a game and never changes it."""
