"""Rectangles of the screen that know how to draw themselves, and when they need to."""
