"""The screens of a game or a race with another console."""
