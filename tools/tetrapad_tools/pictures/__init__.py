"""Diagrams of a game for a blog or a worksheet: SVG, PNG, or an animated GIF."""

from pathlib import Path

from tetrapad.game import Game
from tetrapad_tools.errors import CommandError
from tetrapad_tools.pictures import raster, scene, svg

MOST_FRAMES = 400


def save(game: Game, path: Path | str, numbers: bool = True) -> None:
    """Draw a game in the format that the file's ending names. `numbers` marks each piece with its move."""
    path = Path(path)
    if path.suffix.lower() != ".gif":
        save_still(scene.of_end(game, numbers), path, ".svg, .png or .gif")
    elif len(game.moves) > MOST_FRAMES:
        raise CommandError(f"an animation has at most {MOST_FRAMES} moves, and this game has {len(game.moves)}")
    else:
        raster.animate(scene.of_each_move(game, numbers), path)


def save_still(picture: scene.Scene, path: Path, endings: str = ".svg or .png") -> None:
    """`endings` are those to suggest if the file has another."""
    if path.suffix.lower() == ".svg":
        path.write_text(svg.draw(picture), encoding="utf-8", newline="\n")
    elif path.suffix.lower() == ".png":
        raster.draw(picture, scale=2).save(path, "PNG")
    else:
        raise CommandError(f"cannot draw {path}: the name must end in {endings}")
