"""Where the simulator keeps its saves."""

from pathlib import Path

from platformdirs import user_data_path


def saves_folder() -> Path:
    return user_data_path("tetrapad", appauthor=False)
