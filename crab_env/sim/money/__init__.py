"""Where metal turns into credits: the market, the riser, the ships and the bank."""
