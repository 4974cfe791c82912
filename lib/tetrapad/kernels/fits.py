"""Whichever twin of the kernels that weigh placements this machine can run."""

try:
    from tetrapad.kernels.fits_viper import heaviest, mark_near, switch, weigh
except (ImportError, SyntaxError, ValueError):
    from tetrapad.kernels.fits_plain import heaviest, mark_near, switch, weigh

__all__ = ("heaviest", "mark_near", "switch", "weigh")
