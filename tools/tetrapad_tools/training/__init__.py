"""Teaches `zero` by self-play. Most of these modules need the `train` extra."""
