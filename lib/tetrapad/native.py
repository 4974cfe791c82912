"""Picks between twin modules: `x_viper`, which is native code, and `x_plain`, which runs everywhere.

An ESP32 frees native code only at a reset, so a `_viper` module may outlive every other. It therefore imports nothing
of ours but other `_viper` modules. A caller shows the type checker the plain twin:

    if TYPE_CHECKING:
        from tetrapad.kernels import fits_plain as fits
    else:
        fits = native.load("tetrapad.kernels.fits")
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_failed: "list[str]" = []  # never tried again, because each try may leak native code


def load(name: str) -> "Any":
    """The module `name + "_viper"`, or its plain twin where that is missing, is for another chip, or does not fit."""
    if name not in _failed:
        try:
            return __import__(name + "_viper", None, None, ["_"])
        except (ImportError, SyntaxError, ValueError, MemoryError):
            _failed.append(name)
    return __import__(name + "_plain", None, None, ["_"])
