"""Hides what a game lists in `keeps_secret`, by dealing it again."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.chance import Chance
    from tetrapad.game import Game


def guess_secrets(game: "Game", chance: "Chance") -> None:
    """Give each secret tag and attribute the value that it has at the start of another deal."""
    names = game.keeps_secret or ()
    dealt = game.tags.copy()
    for name in names:
        dealt.values.pop(name, None)
    for name, values in game.options:
        dealt[name] = dealt.get(name, values[0])  # `deal` may have used it up
    game.deal(dealt, chance)
    for name in names:
        game.tags.values.pop(name, None)
        if name in dealt.values:
            game.tags[name] = dealt[name]
    start = type(game)(game.tags.copy())
    for name in names:
        if name in start.__dict__:
            setattr(game, name, getattr(start, name))
