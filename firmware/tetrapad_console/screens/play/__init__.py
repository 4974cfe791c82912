"""Playing a game. What the keys do depends on the mode, and `turns.py` has the table of which mode follows which."""
