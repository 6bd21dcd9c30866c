"""The scenario editor: making a challenge, proving it, saving it and sharing it."""
