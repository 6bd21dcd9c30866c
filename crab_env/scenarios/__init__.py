"""How a game can start: scenarios, challenges and the daily dig."""
