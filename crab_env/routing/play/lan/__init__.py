"""Versus on a LAN: what the kit's lobby is given, and the round."""
