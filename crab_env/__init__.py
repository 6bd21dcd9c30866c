"""Crabminer as a Gymnasium environment and a Pygame game."""
