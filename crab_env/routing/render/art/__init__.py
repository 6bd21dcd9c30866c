"""The things on the beach, drawn at 100 units to a tile with the origin at its centre."""
