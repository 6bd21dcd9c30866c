"""The kinds of game besides free play: the daily dig, races, challenges and replays."""
