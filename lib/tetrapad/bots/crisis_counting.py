"""Crisis by the points on offer at the time, with no looking ahead: levels 1 and 2."""

from tetrapad import moves as mv
from tetrapad.bots.crisis import move_for, points
from tetrapad.bots.crisis_table import LEAST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.bots import Sliced
    from tetrapad.bots.crisis import CrisisPlayer


def glance(player: "CrisisPlayer", level: int) -> "Sliced[int]":
    """Level 1 plays any fair spot, and forgets every colour. Level 2 plays the best, and remembers only its own."""
    backs, chance = player.table.backs, player.chance
    if not player.kinds:
        lifts = (yield from _own_lifts(player)) if level == 2 else []
        return move_for((max(lifts)[1] if lifts else backs[chance.below(len(backs))], 0))
    plays = yield from player.plays(player.kinds, player.colour, 24 if level == 1 else 8, _aim(player))
    plays = [play for play in plays if level == 1 or play >> 17 == plays[0] >> 17]
    return move_for((0, plays[chance.below(len(plays))]))


def _aim(player: "CrisisPlayer") -> int:
    """A rival's piece, lifted in the last round, should score as little as it can."""
    return LEAST if player.table.round and not player.is_ours(player.seat, player.colour << 14) else 0


def _own_lifts(player: "CrisisPlayer") -> "Sliced[list[tuple[int, int]]]":
    """What each face-down piece that scores for the mover could make, and the piece."""
    table, lifts = player.table, []
    for piece in table.backs:
        if player.is_ours(player.seat, piece):
            table.touches.switch(piece)
            lifts.append((points(table.best(1 << mv.kind_of(piece), mv.colour_of(piece))), piece))
            table.touches.switch(piece)
            yield
    return lifts
