"""Counts what zero does in games against itself, to see what it has found out."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import Any

from tetrapad import bots, games
from tetrapad import moves as mv
from tetrapad.pieces import CELLS, KINDS, LETTERS
from tetrapad_tools.arena import zero

Sighting = tuple[str, object, float]  # a habit, a case of it, and a number to average


def in_a2(game: Any, move: int) -> Iterator[Sighting]:
    if mv.action_of(move) == mv.PLACE:
        homes = {mv.y_of(mv.square_of(move) + cell) // 6 for cell in CELLS[mv.shape_of(move)]}
        yield "pieces that cross the middle line", "", len(homes) == 2
        yield "pieces that go into the enemy half, by pile", game.opened, game.invades(move)
        if game.invades(move):
            yield "of those, with a spot free at home", "", not all(map(game.invades, game.placements()))
        if sum(game.pile) == 5:
            yield from _taken("taken first from a pile that has it", game, move)


def in_crisis(game: Any, move: int) -> Iterator[Sighting]:
    if mv.action_of(move) == mv.LIFT:
        owner = mv.colour_of(game.board.piece_at(mv.square_of(move))) - 1
        yield "lifts its own side's piece", "", game.player_of(owner) == game.player_of(game.turn)
    elif game.round == 0:
        yield from _taken("taken from the rival to go face " + ("down" if mv.face_of(move) else "up"), game, move)
    elif not game.last_round:
        most = max(game.preview(other) for other in game.placements())
        yield "takes fewer points than it could, by round", game.round, game.preview(move) < most


def _taken(habit: str, game: Any, move: int) -> Iterator[Sighting]:
    return ((habit, LETTERS[kind], kind == mv.kind_of(move)) for kind in range(KINDS) if game.hand.count(kind))


WATCHERS = {"a2-1.2": in_a2, "crisis": in_crisis}


def report(count: int) -> None:
    choose = zero.player_for(bots.ZERO, many=True)
    for game_id, watch in WATCHERS.items():
        seen: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for seed in range(count):
            game = games.deal(game_id, seed)
            while not game.over:
                move = choose(game, 100 * seed + len(game.moves))
                for habit, case, number in watch(game, move):
                    seen[habit][str(case)].append(number)
                game.play(move)
            seen["player 1 wins"][""].append(game.winners() == [0])
        print(f"\n`{game_id}`, in {count} games against itself:\n")
        for habit, cases in seen.items():
            print(f"- {habit}:", ", ".join(f"{case} {fmean(cases[case]):.0%}".strip() for case in sorted(cases)))
