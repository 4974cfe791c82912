"""Measures a network against hand-made levels. It never learns from these games."""

import io
import math

from matplotlib.figure import Figure

from tetrapad import bots, games
from tetrapad_tools.training import compiled, episode

LEVELS = (2, 3, 4)
GAMES = 40  # against each: every deal from both sides


def wins(game_id: str, net: bytes) -> dict[int, int]:
    """How many games it wins against each level, with the short search that it trains with."""
    return {level: sum(_wins(game_id, net, level, number) for number in range(GAMES)) for level in LEVELS}


def _wins(game_id: str, net: bytes, level: int, number: int) -> bool:
    seed, ours = divmod(number, 2)
    game = games.deal(game_id, seed)
    while not game.over:
        lot = 100 * seed + len(game.moves)
        if game.player_of(game.turn) == ours:
            game.play(compiled.best(game, net, lot, episode.EFFORT))
        else:
            game.play(bots.best(game, lot, level))
    return game.winners() == [ours]


def elo(won: int) -> float:
    """Half a game is added to each side, so that a clean sweep is not infinite."""
    return 400 * math.log10((won + 0.5) / (GAMES - won + 0.5))


def chart(game_id: str, ratings: dict[int, dict[int, int]]) -> bytes:
    """The learning curve, as a PNG."""
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    for level, marker in zip(LEVELS, "os^", strict=False):
        curve = [elo(won[level]) for won in ratings.values()]
        axes.plot(list(ratings), curve, marker=marker, label=f"against level {level}")
    axes.axhline(0, color="grey", linewidth=1)
    axes.set_xscale("symlog", linthresh=100, linscale=0.3)
    axes.set_xlim(-20, 1.2 * max(*ratings, 100))
    axes.set_xticks([0] + [100 * 4**step for step in range(12) if 100 * 4**step <= max(ratings)])
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.set(xlabel="games played against itself", ylabel=f"Elo ahead, over {GAMES} games", ylim=(-820, 820))
    axes.set_title(f"zero learns {game_id}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False)
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=110, metadata={"Software": None})
    return picture.getvalue()
