"""What a move of Crisis is worth, for the coach: the mover's lead when it is played out as the search plays it out."""

from tetrapad import moves as mv
from tetrapad.bots import POINT
from tetrapad.bots.crisis import move_for
from tetrapad.bots.crisis_table import LEAST, MOVE, STUCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.bots import Sliced
    from tetrapad.bots.crisis import Choice, CrisisPlayer


def outlook(player: "CrisisPlayer", move: int) -> "Sliced[int]":
    """The average over the cards that the search tried, or else the lead at the end of this round."""
    table = player.table
    choice = yield from _choice_for(player, move)
    last = table.round == table.rounds
    cards = [] if last else player.unseen
    total = 0
    for index in range(max(len(cards), 1)):
        saved = table.save()
        table.play(choice)
        yield from player.finish_round(last)
        if cards:
            table.begin_round(cards[index])
            yield from player.finish_round(0)
        ours = [(seat - player.seat) % player.players == 0 for seat in range(table.seats)]
        total += max(score for seat, score in enumerate(table.totals) if ours[seat])
        total -= max(score for seat, score in enumerate(table.totals) if not ours[seat])
        yield
        table.restore(saved)
    return POINT * total // max(len(cards), 1)


def _choice_for(player: "CrisisPlayer", move: int) -> "Sliced[Choice]":
    """A lift with the best play after it, or a placement with its score."""
    table = player.table
    for piece in table.backs:
        if move_for((piece, 0)) == move:
            aim = 0 if player.is_ours(player.seat, piece) else LEAST
            table.touches.switch(piece)
            play = table.best(1 << mv.kind_of(piece), mv.colour_of(piece), aim)
            table.touches.switch(piece)
            return piece, play
    wish = table.wish(1 << mv.kind_of(move), player.colour)
    just_above = (mv.shape_of(move) << 8 | mv.square_of(move)) + 1
    score = 0
    while score < STUCK and table.touches.pick(wish, 1 << score & table.scores, just_above) & MOVE != move:
        score += 1
        yield
    return 0, score << 17 | mv.with_colour(move, player.colour)
