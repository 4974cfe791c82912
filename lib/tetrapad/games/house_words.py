"""How to play a house game: words and a picture, made from its parts."""

from tetrapad import games
from tetrapad.board import Board
from tetrapad.games.house_parts import SCORES
from tetrapad.notation import read_move
from tetrapad.pieces import RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.games.house_referee import Referee

_MUST = {
    "piece": "Your piece must touch another.",
    "own": "Your piece must touch your colour.",
    "rival": "Your piece must touch a rival's.",
    "frame": "Your piece must touch the frame.",
    "corner": "Your piece must meet a corner of your colour.",
    "nothing": "Put a piece on the board.",
}
_NEVER = {
    "piece": "It may not touch any piece.",
    "own": "It may not touch your colour.",
    "rival": "It may not touch a rival's.",
    "frame": "It may not touch the frame.",
}
_PIECES = {
    "own": "You each have the seven pieces of one colour.",
    "dealt": "You are each dealt seven pieces by chance.",
    "shared": "You all take from one set of 36. A piece takes the colour of whoever places it.",
}
_SCORES = (  # in the order of SCORES
    "{} for each piece that you place.",
    "{} for each piece of your own that it touches.",
    "{} for each rival piece that it touches.",
    "{} if it touches the frame.",
    "{} for each cell that it covers in the middle 4x4.",
    "{} for each row or column that it fills.",
    "{} for each hole that it makes, too small for a piece.",
)
_ENDS = {
    "all-out": "If you cannot place, you pass. The game ends when nobody can.",
    "first-out": "The game ends as soon as someone cannot place.",
    "rounds": "The game ends after {} rounds, or when nobody can place.",
    "points": "The game ends with the round in which someone reaches {} points, or when nobody can place.",
}

_SCENE = ("b2O0/r", "e1J0/o")
_EXAMPLES = ("d3T3/r", "a4L1/r", "d4O0/r", "e4O0/r", "b5I1/r", "a5T2/r", "b4S0/r", "a1I1/r", "d2O0/r")


def describe(parts: "dict[str, str]") -> "tuple[str, ...]":
    say = games.translate
    goal = (_MUST[parts["must"]], _NEVER.get(parts["never"]), "The highest total wins.")
    scores = [
        say(words).format(parts[name] if parts[name][0] == "-" else "+" + parts[name])
        for name, words in zip(SCORES, _SCORES)
        if parts[name] != "0"
    ]
    number, _, unit = parts["end"].partition("-")
    paragraphs = [" ".join(say(words) for words in goal if words)] + (scores or ["Nothing scores, so all will draw."])
    paragraphs.append(_PIECES[parts["pieces"]])
    if parts["flip"] == "yes":
        paragraphs.append("A piece may be turned over.")
    paragraphs.append("To touch is to share an edge. You need not touch what is not yet on the board.")
    paragraphs.append(say(_ENDS.get(unit) or _ENDS[parts["end"]]).format(number))
    return tuple(paragraphs)


def picture(referee: "Referee") -> str:
    """Two pieces, and the first of some examples that red may add to them."""
    board = Board(6, 6)
    for word in _SCENE:
        board.put(read_move(word))
    needed, banned = referee.limits(board, RED)
    for word in _EXAMPLES:
        move = read_move(word)
        if not board.misfit(move) and not referee.forbids(move, needed, banned):
            return " ".join(_SCENE + ("*" + word,))
    return " ".join(_SCENE)
