"""Inner loops, as native code where the chip can run it and as plain Python everywhere else."""

try:
    from tetrapad.kernels.rows_viper import take_region
except (ImportError, SyntaxError, ValueError):
    from tetrapad.kernels.rows_plain import take_region

__all__ = ("take_region",)
