"""Tunes for the buzzer: pairs of a MIDI note, or 0 for a rest, and a length in hundredths of a second."""

STEP = bytes((84, 1))
CHOOSE = bytes((79, 3, 86, 4))
BACK = bytes((79, 3, 72, 4))
TURN = bytes((88, 2))
WRONG = bytes((50, 7, 0, 2, 47, 10))
LAND = bytes((67, 3, 60, 5))
LIFT = bytes((60, 3, 67, 3, 72, 4))
SCALE = bytes((72, 74, 76, 77, 79, 81, 83, 84))  # not a tune: a note for each neighbour that is counted
WIN = bytes((72, 10, 76, 10, 79, 10, 84, 18, 0, 4, 79, 10, 84, 30))
