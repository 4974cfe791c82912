"""The cable between two simulators, in one process or over TCP on this computer."""

import socket
import time
from contextlib import closing

import pytest

from key_player import KeyPlayer
from tetrapad import games
from tetrapad_tools import boards
from tetrapad_tools.errors import CommandError
from tetrapad_tools.sim import Simulator, tcp_cable
from tetrapad_tools.sim.tcp_cable import LOOPBACK, TcpCable


def test_running_either_of_two_linked_simulators_runs_both():
    one, other = Simulator(), Simulator("esp32-devkit")
    one.link(other)
    before = one.mcu.now
    other.run(500)
    one.unlink()
    other.run(500)
    assert one.mcu.now == before + 500


def test_each_of_two_linked_simulators_keeps_its_language():
    one, other = KeyPlayer(language="zh_tw"), KeyPlayer(language="en")
    one.sim.link(other.sim)
    for player in (one, other):
        player.go_home()
    assert (one.labels()[0], other.labels()[0]) == ("闖關", "Journey")


def test_a_board_without_a_link_takes_no_cable(cli, tmp_path):
    with pytest.raises(CommandError, match="picosystem has no LINK"):
        Simulator().link(Simulator("picosystem"))
    status, _, err = cli("sim", "--board", "picosystem", "--link", "4040", "--shot", tmp_path / "shot.png")
    assert (status, "has no LINK" in err) == (2, True)


def test_a_stalled_chip_keeps_only_what_its_uart_holds():
    sim = Simulator()
    sim.run(20)
    with sim.mcu.stalled():
        sim.mcu.hear(bytes(20))
        sim.mcu.hear(bytes(20))
    assert len(sim.mcu.uart_heard) == 32


@pytest.mark.parametrize(
    ("board", "link", "words"),
    [
        ("pico-lcd-1.3", (0, 1), "LINK should be a UART, its TX pin and its RX pin"),
        ("pico-lcd-1.3", (0, 1, 0), "LINK's TX is on pin 1, but with UART 0 it must be one of 0, 12, 16, 28"),
        ("pico-lcd-1.3", (0, 12, 1), "pin 12 is used for both RST and LINK's TX"),
        ("pico-lcd-1.3", (1, 24, 5), "LINK's TX is on pin 24, which the pico needs for its power supply"),
        ("esp32-devkit", (1, 10, 9), "LINK's TX is on pin 10, which the esp32 needs for its flash memory"),
        ("esp32-devkit", (0, 17, 16), "LINK's UART should be 1 or 2"),
        ("esp32-devkit", (2, 17, 12), "LINK's RX is on pin 12, where the other console can keep the esp32 from"),
    ],
)
def test_a_link_that_cannot_work_is_refused(board, link, words):
    facts = boards.load(board)
    facts.LINK = link
    with pytest.raises(CommandError, match=words):
        boards.checked(facts, "mine.py")


def until(done, step):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline
        step()


def test_two_simulators_play_over_tcp_and_either_may_be_closed_and_opened_again():
    host, guest = KeyPlayer(), KeyPlayer()

    def step():
        host.sim.run(10)
        guest.sim.run(10)

    def next_move(player):
        until(lambda: player.where == "PickPiece", step)
        player.make(next(player.game.legal()))
        until(lambda: host.game.moves == guest.game.moves, step)

    with closing(TcpCable("", 0)) as waiting:
        address, port = waiting.address
        assert address == LOOPBACK
        host.sim.plug(waiting)
        with closing(TcpCable(LOOPBACK, port)) as joining:
            guest.sim.plug(joining)
            host.play(games.deal("edges", 1, {"Levels": "0 link"}))
            until(lambda: guest.route == "invited" and guest.screen.game, step)
            guest.press("a")
            next_move(host)
        joining = TcpCable(LOOPBACK, port)
        guest.sim.plug(joining)
        next_move(guest)
    with closing(joining), closing(TcpCable("", port)) as waiting:
        host.sim.plug(waiting)
        next_move(host)
    assert len(guest.game.moves) == 3


def test_the_command_joins_a_window_and_invites_it(cli, tmp_path):
    with closing(TcpCable("", 0)) as waiting:
        keys = "down down down a down down a a wait:100"
        words = "--link", f"{LOOPBACK}:{waiting.address[1]}", "--keys", keys, "--shot", tmp_path / "shot.png"
        assert cli("sim", *words) == (0, "", "")
        assert waiting.receive()[:2] == b"\xd4\x01"


def test_only_lan_would_listen_beyond_this_computer():
    assert [tcp_cable.listening_address(lan) for lan in (False, True)] == ["127.0.0.1", "0.0.0.0"]


@pytest.mark.parametrize("words", ["--link 0", "--link 70000", "--link pico", "--link :40", "--lan"])
def test_a_bad_link_option_is_refused(cli, tmp_path, words):
    status, _, err = cli("sim", *words.split(), "--shot", tmp_path / "shot.png")
    assert (status, "--link" in err) == (2, True)


def test_a_port_that_is_taken_or_has_no_window_is_named(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(tcp_cable, "FIRST_TRY_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind((LOOPBACK, 0))
        port = ours.getsockname()[1]
        assert "cannot join" in cli("sim", "--link", f"{LOOPBACK}:{port}", "--shot", tmp_path / "shot.png").err
        ours.listen()
        assert "cannot wait on port" in cli("sim", "--link", port, "--shot", tmp_path / "shot.png").err
