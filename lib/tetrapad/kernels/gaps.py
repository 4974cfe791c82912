"""Whichever twin of the kernels that judge empty cells this machine can run."""

try:
    from tetrapad.kernels.gaps_viper import parts, survey
except (ImportError, SyntaxError, ValueError):
    from tetrapad.kernels.gaps_plain import parts, survey

__all__ = ("parts", "survey")
