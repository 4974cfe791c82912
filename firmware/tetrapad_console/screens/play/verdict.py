"""Who won, in words."""

from tetrapad_console.session import PERSON, club_names
from tetrapad_console.text import say

TYPE_CHECKING = False
if TYPE_CHECKING:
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
    names = club_names(game)
    if names:
        return say("result.named").format(names[winners[0]])
    if session.levels.count(PERSON) == 1:
        return say("result.you" if session.levels[winners[0]] == PERSON else "result.computer")
    return say("result.player").format(session.number_of(winners[0]))
