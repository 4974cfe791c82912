"""The home screen, and the menus that lead from it to a game or a setting."""
