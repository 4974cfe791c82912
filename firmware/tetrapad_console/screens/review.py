"""Stepping through a game, on the same screen that it was played on."""

from tetrapad import moves as mv
from tetrapad.notation import write_move
from tetrapad_console import events, sounds
from tetrapad_console.gfx import icons, theme, tiles
from tetrapad_console.screens import starting
from tetrapad_console.screens.menu import Menu, Question
from tetrapad_console.screens.play.mode import Mode, across, clamp, upwards
from tetrapad_console.screens.play.screen import Play
from tetrapad_console.session import Session
from tetrapad_console.text import say
from tetrapad_console.widgets.board_view import tile_of
from tetrapad_console.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tetrapad.game import Game
    from tetrapad_console.console import Console


class Review(Play):
    def __init__(self, console: "Console", game: "Game", count: int, name: str = "", better: int = 0) -> None:
        """`name` is the game's file, if it has one. `better` is a move to show beside the one that came next."""
        self.record = game.moves[:]
        self.name = name
        self.better = better
        game = game.copy()
        game.undo(len(game.moves) - count)
        super().__init__(console, Session(game))

    def next_turn(self, lifted: int = 0) -> None:
        game = self.game
        self.hidden = False
        if game.moves and mv.action_of(game.moves[-1]) <= mv.LIFT:
            self.turn_to(mv.board_of(game.moves[-1]))
        self.show_position()
        self.set_mode(Stepping(self))

    def go_to(self, count: int) -> None:
        game = self.game
        if count < len(game.moves):
            game.undo(len(game.moves) - count)
        for move in self.record[len(game.moves) : count]:
            game.apply(move)
        self.better = 0
        self.next_turn()

    def caption(self) -> str:
        moves = self.game.moves
        if self.better:
            return "coach.better"
        if not moves:
            return say("review.start").format(len(self.record))
        return say("review.move").format(len(moves), len(self.record), write_move(moves[-1])[:12])

    def keys(self) -> "tuple[tuple[str, str], ...]":
        return ((icons.SIDEWAYS, "key.step"), (icons.B, "key.back"), (icons.UP_DOWN, "key.ends"), (icons.A, "key.more"))

    def steer(self, event: int) -> None:
        by = across(event) - upwards(event) * len(self.record)
        self.go_to(clamp(len(self.game.moves) + by, len(self.record)))

    def tick(self, ms: int) -> None:
        for widget in self.widgets:
            widget.tick(ms)


class Stepping(Mode):
    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self.review = review

    def enter(self) -> None:
        self.review.status.show(self.review.caption(), theme.GOOD if self.review.better else theme.TEXT)
        self.review.hints.show(self.review.keys())

    def key(self, event: int) -> None:
        console = self.review.console
        if across(event) or upwards(event):
            console.sound(sounds.STEP)
            self.review.steer(event)
        elif event in (events.A, events.PRESS):
            console.open(Options(self.review))
        elif event == events.B:
            console.sound(sounds.BACK)
            console.back()

    def decorate(self, looks: "array[int]") -> None:
        review, game = self.review, self.game
        if review.better:
            self._compare(looks, review.record[len(game.moves)], tiles.INK_WRONG)
            self._compare(looks, review.better, tiles.INK_GHOST)
        elif game.moves and mv.action_of(game.moves[-1]) == mv.PLACE and review.board.pieces() and not game.endless:
            tiles.outline(looks, game.moves[-1], tiles.INK_GHOST)

    def _compare(self, looks: "array[int]", move: int, ink: int) -> None:
        if mv.action_of(move) == mv.PLACE:
            tiles.lay(
                looks, move, tile_of(self.game, self.game.coloured(move)) if ink == tiles.INK_GHOST else tiles.DIM
            )
            tiles.outline(looks, move, ink)
        elif mv.action_of(move) == mv.LIFT:
            tiles.outline(looks, self.review.board.piece_at(mv.square_of(move)), ink)


class Options(Menu):
    def __init__(self, review: Review) -> None:
        super().__init__(review.console, "review.title", notes=False)
        self.review = review

    def rows(self) -> "list[Row]":
        console = self.console
        rows = [Row("key.back", self.leave)]
        if not self.review.game.over:
            rows.insert(0, Row("review.play", lambda: starting.in_place_of_saved(console, self._play_on)))
        if self.review.name:
            question = Question(console, "delete.title", "delete.words", "review.delete", self._delete)
            rows.append(Row("review.delete", lambda: console.open(question)))
        return rows

    def _play_on(self) -> None:
        console, game, session = self.console, self.review.game, self.review.session
        off_the_clock = game.timed and game.moves and not session.elapsed  # as the moves of a typed record are
        if len(game.moves) < len(self.review.record) or off_the_clock:
            session.mark_helped()
        console.saves.keep_game(session)
        starting.play(console, game)
        if console.saves.failed:
            console.open(Question(console, "unsaved.title", "play.not_saved"))

    def _delete(self) -> None:
        self.console.hardware.storage.remove(self.review.name)
        self.console.go()
