"""The network's kernels: native where the chip can run them, and plain Python everywhere else."""

try:
    from tetrapad.zero.network_viper import (
        back_up,
        begin,
        copy,
        flip,
        follow,
        guess,
        keep,
        select,
        spots,
        sprout,
        weigh,
    )
except (ImportError, SyntaxError, ValueError):
    from tetrapad.zero.network_plain import (
        back_up,
        begin,
        copy,
        flip,
        follow,
        guess,
        keep,
        select,
        spots,
        sprout,
        weigh,
    )

__all__ = (
    "back_up",
    "begin",
    "copy",
    "flip",
    "follow",
    "guess",
    "keep",
    "select",
    "spots",
    "sprout",
    "weigh",
)
