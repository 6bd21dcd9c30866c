"""The production line: the field, the piles, the plots and the power."""
