"""The QR encoder against another, and the codes on a result screen as ZXing reads them."""

import random
import shutil
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
import segno
import zxingcpp
from PIL import Image, ImageOps

from key_player import KeyPlayer
from tetrapad import games, records
from tetrapad.solver import Solver, position_of
from tetrapad_console import qr
from tetrapad_console.screens.sharing import link_to
from tetrapad_console.session import pack
from tetrapad_console.text import say
from tour import SIZES

PAGE = "https://example.org/tetrapad/"
SAVES = Path(__file__).parents[1] / "fixtures/saves"


def finished(game_id, settings=None):
    game, chance = games.deal(game_id, 1, settings), random.Random(1)
    for move in Solver(position_of(game)).answer().moves if game.seats == 1 else ():
        game.play(move)
    while not game.over and game.seats > 1:
        game.play(chance.choice(list(game.legal())))
    return game


def at_result(game, board="pico-lcd-1.3", address=PAGE):
    player = KeyPlayer(board)
    if address:
        player.sim.console.saves.write_json("address.json", {"version": 2, "address": address, "caption": ""})
    player.go("result", pack(game))
    return player


def scan(player):
    return [code.text for code in zxingcpp.read_barcodes(player.sim.image())]


def test_every_version_has_the_modules_that_segno_gives():
    chance, sizes = random.Random(1), set()
    for length in range(0, 480, 7):
        start = chance.randbytes(chance.randint(1, 20))
        rest = "".join(chance.choices(qr.ALPHANUMERIC, k=length))
        parts = [(start, segno.consts.MODE_BYTE)] + [(rest, segno.consts.MODE_ALPHANUMERIC)] * bool(rest)
        theirs = segno.make_qr(parts, error="L", mask=0, boost_error=False)
        *_, rows = qr.encode(start, rest)
        bits = 4 + 8 + 8 * len(start) + (13 + (11 * length + 1) // 2 if rest else 0) + 10 * (len(rows) > 53) + 4
        assert len(rows) == len(theirs.matrix)
        picture = Image.frombytes("L", (len(rows),) * 2, bytes(255 * (bit != qr.DARK) for row in rows for bit in row))
        picture = ImageOps.scale(ImageOps.expand(picture, 4, 255), 2, Image.Resampling.NEAREST)
        assert zxingcpp.read_barcode(picture).bytes == start + rest.encode()
        if bits % 8:  # where the data ends with a byte, segno pads with a zero byte more than the standard does
            assert [[module == qr.DARK for module in row] for row in rows] == [list(row) for row in theirs.matrix]
            sizes.add(len(rows))
    assert sizes == set(range(21, 66, 4))
    assert (qr.size_for(b"x" * 367, ""), qr.size_for(b"x" * 368, "")) == (65, 0)


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("game_id", ["a2-1.2", "crisis", "fill"])
def test_a_finished_game_is_read_from_the_screen(board, game_id):
    game = finished(game_id)
    player = at_result(game, board)
    player.choose("Open on a phone")
    player.assert_up_to_date()
    [link] = scan(player)
    page, _, fragment = link.partition("#")
    opened = records.read(dict(parse_qsl(fragment))["record"])
    assert (page, opened.id, opened.moves, opened.scores()) == (PAGE, game_id, game.moves, game.scores())
    player.press("b")
    assert player.route == "result"


@pytest.mark.parametrize("game_id", [entry.id for entry in games.catalogue()] + [games.HOUSE])
def test_every_games_link_replays_it(game_id):
    game = finished(game_id, {"Title": "Mine", "House": "v1"} if game_id == games.HOUSE else None)
    kind, rest = link_to(pack(game), False)
    opened = records.read(dict(parse_qsl(kind + rest))["#record"])
    assert (opened.moves, opened.scores(), opened.over) == (game.moves, game.scores(), game.over)
    assert opened.tags.get("House") == game.tags.get("House")
    assert not rest.strip(qr.ALPHANUMERIC)


def test_a_puzzle_is_passed_on_without_its_answer():
    player = at_result(finished("puzzle", {"Code": "B4071"}), address=PAGE + "#top")
    player.choose("Open on a phone")
    assert scan(player) == [PAGE + "#puzzle=B4071"]


@pytest.mark.parametrize(
    ("game_id", "address", "why"), [("teams", PAGE, "share.long"), ("coop", "Hi", "share.no_page")]
)
def test_a_game_with_no_code_says_why(game_id, address, why):
    player = at_result(finished(game_id), "pico-lcd-1.14", address)
    player.choose("Open on a phone")
    assert (player.route, player.screen.widgets[1].words) == ("question", why)
    player.press("a")
    assert player.route == "result"


def test_with_no_address_there_is_no_row():
    assert say("result.share") not in at_result(finished("coop"), address="").labels()


def test_a_key_is_heard_while_the_code_is_being_made():
    player = at_result(finished("crisis"))
    console = player.sim.console
    console.navigator.push("sharing", pack(player.game), False)
    console.tick()
    console.tick()
    assert (player.route, player.screen.code.rows) == ("sharing", [])
    player.press("b")
    assert player.route == "result"


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_each_version_of_the_stored_address_serves(version, tmp_path):
    shutil.copy(SAVES / version / "address.json", tmp_path)
    player = KeyPlayer(folder=tmp_path)
    player.go("sharing", pack(finished("puzzle", {"Code": "B4071"})), True)
    assert scan(player) == ["https://example.org/fair#puzzle=B4071"]
