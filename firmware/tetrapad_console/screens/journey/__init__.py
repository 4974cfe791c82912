"""The journey: its map, the opening of a chapter, the stars that a puzzle earns, and the ending."""
