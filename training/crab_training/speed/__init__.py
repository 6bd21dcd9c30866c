"""The measurements behind `crab speed`. Each takes an `Effort` and yields `Figure`s."""
