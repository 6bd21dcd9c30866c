"""Comparing agents on the same worlds.

results = Benchmark(["expert"], TEST[:200]).run()
results.standings[0].mean
"""

from crab_training.benchmark.results import Benchmark, Results

__all__ = ["Benchmark", "Results"]
