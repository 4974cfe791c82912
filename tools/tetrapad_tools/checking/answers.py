"""Checks that a game answers each question with the kind of thing that the console expects."""

from tetrapad import moves as mv
from tetrapad.game import Game
from tetrapad.hand import Hand
from tetrapad.pieces import BLUE
from tetrapad_tools.checking.fault import Fault

_METHODS = frozenset(name for name in vars(Game) if callable(getattr(Game, name)))
PANEL_ITEMS = {"seats": 1, "clock": 1, "boards": 1, "piles": 2, "number": 3, "claims": 3, "pieces": 3, "card": 6}


def _wrong(what: str, value: object, wanted: str, advice: str) -> Fault:
    return Fault(f"{what} {repr(value)[:60]}, but it must be {wanted}.", advice)


def _is_list_of_numbers(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, int) for item in value)


def check_state(game: Game) -> None:
    for name in sorted(_METHODS & vars(game).keys()):
        raise Fault(
            f"self.{name} has been given a value, but every game needs {name}() to be a method.",
            f"Choose another name for yours, such as self.my_{name}.",
        )
    if not isinstance(game.seats, int) or not 1 <= game.seats <= BLUE:
        raise _wrong("self.seats is", game.seats, "a number from 1 to 5", "There are five colours, one for each seat.")
    if not isinstance(game.turn, int) or not 0 <= game.turn < game.seats:
        advice = "Seats count from 0. To pass the turn, write self.turn = (self.turn + 1) % self.seats"
        raise _wrong("self.turn is", game.turn, f"a number from 0 to {game.seats - 1}", advice)
    if not isinstance(game.hand, Hand):
        advice = "It holds the pieces of the seat to move, as in self.hand = self.hands[self.turn]"
        raise _wrong("self.hand is", game.hand, "one Hand", advice)
    scores = game.scores()
    if not _is_list_of_numbers(scores) or len(scores) != game.seats:
        advice = "Give one score for each seat, and do not forget `return`. Divide with //, not with /."
        raise _wrong("scores() gave", scores, f"a list of {game.seats} whole numbers", advice)
    best = game.best_seats()
    if not _is_list_of_numbers(best) or not set(best) <= set(range(game.seats)):
        raise _wrong("best_seats() gave", best, "a list of seats", "Seats count from 0. If the first wins, return [0].")
    _check_panels(game)
    for what, words in (("prompt() gave", game.prompt()), ("self.notice is", game.notice)):
        if not isinstance(words, str):
            raise _wrong(what, words, "a few words", "They are shown under the board, so put them in quotes.")


def _check_panels(game: Game) -> None:
    panels = game.panels()
    for panel in panels if isinstance(panels, list) else [panels]:
        if not isinstance(panel, tuple) or not panel or len(panel) < PANEL_ITEMS.get(panel[0], len(panel) + 1):
            advice = 'Write it like return [("seats",), ("number", "Left", 7)]. The comma in ("seats",) matters.'
            raise _wrong("panels() has", panel, "a kind of panel that the console knows", advice)
    if not isinstance(panels, list):
        raise _wrong("panels() gave", panels, "a list", "Put [ and ] around it.")


def check_preview(game: Game, move: int) -> None:
    points = game.preview(game.coloured(move)) if mv.action_of(move) == mv.PLACE else None
    if points is not None and not isinstance(points, int):
        raise _wrong("preview() gave", points, "a whole number", "Count a list with len(). Divide with //, not with /.")


def check_reason(reason: object) -> None:
    if not isinstance(reason, str):
        advice = 'To forbid a move, say why, as in return "Must touch a piece". To allow it, return None.'
        raise _wrong("forbids() gave", reason, "a few words or None", advice)
