"""Makes the puzzles of the journey. docs/journey.md gives the method."""
