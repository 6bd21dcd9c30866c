"""What training is for any game: a budget, a PPO loop, and a folder that can be resumed."""
