"""Crabminer in plain English text, for terminals and language models."""
