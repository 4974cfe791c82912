"""Drawing: a canvas that paints in strips, fonts, tiles and colours."""
