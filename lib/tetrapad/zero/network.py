"""The network's kernels: native where the chip can run them, and plain Python everywhere else."""

try:
    from tetrapad.zero.network_viper import begin, copy, credit, flip, follow, guess, keep, select, spots, sprout, weigh
except (ImportError, SyntaxError, ValueError):
    from tetrapad.zero.network_plain import begin, copy, credit, flip, follow, guess, keep, select, spots, sprout, weigh

__all__ = ("begin", "copy", "credit", "flip", "follow", "guess", "keep", "select", "spots", "sprout", "weigh")
