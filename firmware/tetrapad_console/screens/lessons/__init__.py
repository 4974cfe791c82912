"""Lessons that teach by playing: the controls, Crisis and A2."""
