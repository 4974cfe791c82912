"""Diagrams of a game for a blog or a worksheet: SVG, PNG, or an animated GIF."""

from pathlib import Path

from tetrapad.game import Game
from tetrapad_tools.errors import CommandError
from tetrapad_tools.pictures import raster, scene, svg

MOST_FRAMES = 400


def save(game: Game, path: Path | str, numbers: bool = True) -> None:
    """Draw a game in the format that the file's ending names. `numbers` marks each piece with its move."""
    path = Path(path)
    ending = path.suffix.lower()
    if ending == ".svg":
        path.write_text(svg.draw(scene.of_end(game, numbers)), encoding="utf-8")
    elif ending == ".png":
        raster.draw(scene.of_end(game, numbers), scale=2).save(path, "PNG")
    elif ending == ".gif":
        if len(game.moves) > MOST_FRAMES:
            raise CommandError(f"an animation has at most {MOST_FRAMES} moves, and this game has {len(game.moves)}")
        raster.animate(scene.of_each_move(game, numbers), path)
    else:
        raise CommandError(f"cannot draw {path}: the name must end in .svg, .png or .gif")
