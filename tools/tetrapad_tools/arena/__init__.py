"""Plays many games between bots, and says what the results show."""
