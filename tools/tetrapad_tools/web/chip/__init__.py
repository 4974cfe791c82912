"""Modules for the browser's MicroPython. They go at the top of its file system, beside the firmware."""
