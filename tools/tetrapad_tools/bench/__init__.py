"""Measurements of speed and memory, each beside a peer. A module here has `run(args)`, which prints a table."""
