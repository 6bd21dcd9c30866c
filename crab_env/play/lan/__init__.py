"""Crabminer on a LAN: a race on one world. `race.py` is its rules, and needs no pygame."""
