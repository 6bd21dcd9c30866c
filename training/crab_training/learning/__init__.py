"""`crab train`: MaskablePPO on the native vector env. Start at `run.py`."""
