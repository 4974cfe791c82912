"""Looking at games and pictures that are over."""
