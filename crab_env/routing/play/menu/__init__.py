"""The main menu, and the cards that it opens."""
