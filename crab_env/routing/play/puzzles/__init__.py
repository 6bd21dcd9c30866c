"""The campaign's map, and a puzzle being played."""
