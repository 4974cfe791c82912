"""Tunes for the screens that follow a game, written as in `sounds`. A game in play does not load them."""

STAR = bytes((88, 4, 95, 4, 100, 12))  # short, so that three can follow each other
RECORD = bytes((79, 7, 0, 2, 79, 7, 0, 2, 79, 7, 0, 2, 84, 22, 83, 8, 84, 8, 88, 8, 91, 16, 88, 8, 96, 40))
