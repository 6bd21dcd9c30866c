"""Playing together on a LAN, for any deterministic game. It needs no pygame.

The host alone runs the clock. It takes each seat's inputs into its `Match`, and sends everyone the
log, which they play again. Start with `messages.py`, then `referee.py` and `follower.py`.
"""
