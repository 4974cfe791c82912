"""Getting the firmware onto a board, real or emulated."""
