"""Gymnasium wrappers for Crabminer."""
