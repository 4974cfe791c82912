"""MicroPython's `errno` has Linux's numbers, but this build's files fail with WASI's. A missing save is not damage."""

EEXIST = 20
EISDIR = 31
ENOENT = 44
ENOTDIR = 54
EPERM = 63
