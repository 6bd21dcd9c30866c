"""Benchmarking and training agents."""
