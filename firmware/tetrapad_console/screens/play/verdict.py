"""Who won, and why, in words."""

from tetrapad_console.session import PERSON
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.game import Game
    from tetrapad_console.session import Session


def verdict(session: "Session") -> str:
    game = session.game
    winners = game.winners()
    if not winners:
        return say("result.nobody")
    if len(winners) == game.players:
        together = game.seats == 1 or (len(game.boards) == 1 and not game.board.empty)
        return say("result.filled" if together else "result.draw")
    if len(winners) > 1:
        return say("result.shared").format("+".join(str(session.number_of(player)) for player in winners))
    name = session.name_of(winners[0])
    if name:  # no cheer for a rival that has beaten you
        return say("result.named" if session.levels[winners[0]] == PERSON else "result.rival").format(name)
    if session.levels.count(PERSON) == 1:
        return say("result.you" if session.levels[winners[0]] == PERSON else "result.computer")
    return say("result.player").format(session.number_of(winners[0]))


def tie_break(game: "Game") -> str:
    """Why the winner won, if another player had the same score. Otherwise ""."""
    scores, best = game.scores(), game.best_seats()
    tied = {game.player_of(seat) for seat in range(game.seats) if best and scores[seat] == scores[best[0]]}
    return game.tie_break if len(tied) > len(game.winners()) else ""
