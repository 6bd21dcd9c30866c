"""What is kept for a player, in `routing/` of their folder."""
