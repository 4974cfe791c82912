"""The pixel loops: native code where the chip can run it, and plain Python everywhere else."""

try:
    from tetrapad_console.gfx.paint_viper import clear, commit, fill, letters, measure, tiles
except (ImportError, SyntaxError, ValueError):
    from tetrapad_console.gfx.paint_plain import clear, commit, fill, letters, measure, tiles

__all__ = ("clear", "commit", "fill", "letters", "measure", "tiles")
