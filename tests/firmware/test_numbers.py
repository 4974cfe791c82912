"""No number on the screen is cut or clamped into another."""

import pytest

from key_player import KeyPlayer
from tetrapad import games
from tetrapad_console.gfx import theme
from tetrapad_console.gfx.canvas import Canvas
from tetrapad_console.gfx.font import BODY
from tour import SIZES


def written(player, widget, monkeypatch):
    """All that a widget writes, run together."""
    words = {}
    with monkeypatch.context() as patch:
        for name in ("text", "centred", "right"):
            real = getattr(Canvas, name)

            def watch(canvas, text, x, y, *rest, real=real):
                words[x, y] = text
                return real(canvas, text, x, y, *rest)

            patch.setattr(Canvas, name, watch)
        widget.touch_all()
        widget.paint(player.sim.console.canvas)
    return "".join(words.values())


@pytest.mark.parametrize("board", SIZES)
def test_a_preview_is_shown_whole(board, monkeypatch):
    player = KeyPlayer(board)
    player.play(games.deal("edges"))
    status = player.screen.status
    for points in (99, 100, -250, 7):
        status.show("play.scores", theme.GOOD, points)
        player.assert_up_to_date()
        assert written(player, status, monkeypatch).endswith(f"{points:+}")


def test_the_clock_goes_past_100_minutes(monkeypatch):
    player = KeyPlayer()
    player.play(games.deal("fill", 0, {"Time": "6100"}))
    assert "101:4" in written(player, player.screen.side, monkeypatch)


def test_a_score_too_long_for_its_panel_shows_that_it_goes_on():
    player = KeyPlayer()
    player.play(games.deal("edges"))
    player.game.totals[:] = -12345, 123456789
    player.screen.side.refresh()
    seats = player.screen.side.panels[0]
    fits, cut = seats.data[1]
    assert (fits, cut[:3], cut[-3:], BODY.width(cut) <= seats.width) == ("-12345", "123", "...", True)


@pytest.mark.parametrize("board", SIZES)
def test_seven_pieces_do_not_look_like_six(board):
    player, pictures = KeyPlayer(board), set()
    player.play(games.deal("edges"))
    for count in range(1, 8):
        player.screen.tray.set(0, 1, count)
        player.assert_up_to_date()
        pictures.add(player.sim.image().tobytes())
    assert len(pictures) == 7
