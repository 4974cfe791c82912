"""Fingers and the mouse, for the window and the web page. None of this is on a chip.

It runs on CPython and on the page's MicroPython, where the firmware is a build. A build has no private names and few
constants, and loads a screen's module afresh each time. So this package uses only what is public, and knows a class
by its name.
"""
