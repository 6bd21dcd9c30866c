"""Pictures of a board, which they never change."""
