"""What is kept for a player: saves, settings, best times and statistics."""
