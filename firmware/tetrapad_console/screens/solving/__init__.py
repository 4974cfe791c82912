"""The solver on the console: hints, dead ends, the search made visible, and puzzle codes."""
