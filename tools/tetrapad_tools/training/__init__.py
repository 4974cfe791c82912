"""Teaches `zero` by self-play. Only `sources` and `weights_file` work without the `train` extra."""
