"""Diagrams of a game for a blog or a worksheet: SVG, PNG, or an animated GIF."""

from pathlib import Path

from tetrapad.game import Game
from tetrapad_tools import output
from tetrapad_tools.errors import CommandError
from tetrapad_tools.pictures import gif, raster, scene, svg


def save(game: Game, path: Path | str, numbers: bool = True) -> None:
    """Draw a game in the format that the file's ending names. `numbers` marks each piece with its move."""
    path = Path(path)
    if path.suffix.lower() != ".gif":
        save_still(scene.of_end(game, numbers), path, ".svg, .png or .gif")
    else:
        output.check(path, output.GIF)
        output.write(path, gif.animate(scene.of_each_move(game, numbers), len(game.moves) + 1), output.GIF)


def save_still(picture: scene.Scene, path: Path, endings: str = ".svg or .png") -> None:
    """`endings` are those to suggest if the file has another."""
    if path.suffix.lower() == ".svg":
        output.write(path, svg.draw(picture).encode(), output.SVG)
    elif path.suffix.lower() == ".png":
        output.write_png(path, raster.draw(picture, scale=2))
    else:
        raise CommandError(f"cannot draw {path}: the name must end in {endings}")
