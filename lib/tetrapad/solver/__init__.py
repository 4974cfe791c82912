"""Completes a position with the pieces in hand, or proves that nothing can. docs/solver.md tells how.

for answer in solve(game):  # None between slices of work, and last of all the Answer
    ...
"""

from tetrapad.solver.search import Position, explore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

    from tetrapad.game import Game

__all__ = ("BUDGET", "IMPOSSIBLE", "OUT_OF_BUDGET", "SOLVED", "Answer", "Position", "Solver", "position_of", "solve")

SOLVED, IMPOSSIBLE, OUT_OF_BUDGET = "solved", "impossible", "out of budget"
EXHAUSTED = "Every way has been tried"
OTHER_RULES = "The solver lacks a rule"
BUDGET = 20_000  # steps, each about one piece tried

_STEPS_A_PIECE = 3  # in one turn of a search
_DOUBT_AFTER = 6  # turns; most positions that can be filled are filled by then


class Answer:
    def __init__(self, verdict: str, moves: "list[int] | None" = None, reason: str = "") -> None:
        self.verdict = verdict
        self.moves = moves or []  # if solved: placements that fill the boards, played in any order
        self.reason = reason  # if impossible, or if no budget would help: why, in a few words
        self.marked: dict[int, array[int]] = {}  # row masks of the cells that the reason is about, by board from 0


class Solver:
    def __init__(self, position: Position, seed: int = 0) -> None:
        self.position = position
        self.seed = seed
        self.work = 0  # steps so far
        self.trail: list[int] = []  # the shapes being tried just now
        self._steps = self._take_turns()

    def run(self, budget: int = BUDGET) -> "Iterator[Answer | None]":
        """Yield None after each step, then the answer. One that ran out of budget may be run again to go on."""
        for _ in range(budget):
            answer = next(self._steps)
            self.work += 1
            yield answer
            if answer:
                return
        yield Answer(OUT_OF_BUDGET)

    def answer(self, budget: int = BUDGET) -> Answer:
        """The answer, without slices."""
        return next(filter(None, self.run(budget)))

    def _take_turns(self) -> "Iterator[Answer | None]":
        """An early mistake can trap a search for ages, while a fresh one is usually quick. So one search, which
        goes on to the end and can therefore give a proof, takes turns with short ones that each start afresh.
        """
        position = self.position
        length = _STEPS_A_PIECE * (position.needed + 3) * (2 if position.apart else 1)
        steady_trail: list[int] = []
        steady = self._search(steady_trail, self.seed)
        answer, turn, examined = None, 0, False
        while not answer:
            self.trail = [] if turn & 1 else steady_trail
            search = self._search(self.trail, self.seed + turn) if turn & 1 else steady
            for _ in range(length):
                answer = next(search)
                if answer:
                    break
                yield None
            turn += 1
            in_doubt = answer.verdict == IMPOSSIBLE if answer else turn >= _DOUBT_AFTER
            if in_doubt and not examined:
                from tetrapad.solver.obstacles import find_obstacle

                examined = True
                for obstacle in find_obstacle(position):
                    answer = obstacle or answer
                    yield None
        del steady, search  # and with them their memory
        while True:
            yield answer

    def _search(self, trail: "list[int]", seed: int) -> "Iterator[Answer | None]":
        position = self.position
        # Two strides that visit every rank and every salt before they repeat.
        for full in explore(position, trail, seed * 5 % 13, seed % 128 * 74 + 45 & 255):
            if not full:
                yield None
            elif position.apart:
                from tetrapad.solver.colouring import colour_in

                for moves in colour_in(position, trail):
                    yield None if moves is None else Answer(SOLVED, moves)
            else:
                yield Answer(SOLVED, position.moves_for(trail))
        yield Answer(IMPOSSIBLE, reason=EXHAUSTED)


def position_of(game: "Game") -> Position:
    """A solo game's position, or in another game the board in play and the mover's hand."""
    boards = game.boards if game.writes_board else [game.board]
    return Position(boards, game.hand, game.faces, game.keeps_colours_apart)


def solve(game: "Game", budget: int = BUDGET, seed: int = 0) -> "Iterator[Answer | None]":
    """Yield None between slices of work, and last of all the answer. The game must not change meanwhile."""
    return checked(game, Solver(position_of(game), seed).run(budget))


def checked(game: "Game", answers: "Iterator[Answer | None]") -> "Iterator[Answer | None]":
    """The solver knows only that pieces must fit. A solo game may have more rules, so play a filling out by them."""
    for answer in answers:
        if answer and answer.moves and game.solvable:
            trial = game.copy()
            for count, move in enumerate(answer.moves):
                if trial.why_not(move):
                    yield Answer(OUT_OF_BUDGET, reason=OTHER_RULES)
                    return
                trial.apply(move)
                if count % 8 == 7:
                    yield None
            del trial
        yield answer
