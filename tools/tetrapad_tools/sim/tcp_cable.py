"""A cable between two simulators in different processes: the UART's bytes go over TCP, just as they are."""

import socket
import time
from contextlib import suppress
from typing import Any

from tetrapad_tools.errors import CommandError

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
FIRST_TRY_SECONDS = 3.0  # two windows may be started together
RETRY_SECONDS = 1.0
MOST_BYTES = 256  # in one poll: what a UART's buffer holds


def parse(text: str) -> tuple[str, int]:
    """From PORT or HOST:PORT to the host, which is empty in the first, and the port."""
    host, colon, port = text.rpartition(":")
    if not (port.isascii() and port.isdecimal() and 1 <= int(port[:6]) <= 65535) or (colon and not host):
        raise CommandError(f"--link takes a port from 1 to 65535, as in 4040, or HOST:PORT to join one, not '{text}'")
    return host.strip("[]"), int(port)


def listening_address(lan: bool) -> str:
    return EVERYWHERE if lan else LOOPBACK


class TcpCable:
    """With no `host` it waits for another window. If the connection breaks, it waits or joins again."""

    def __init__(self, host: str, port: int, lan: bool = False) -> None:
        self._server: socket.socket | None = None
        self._peer: socket.socket | None = None
        self._next_try = 0.0
        try:
            if host:
                first = _join(host, port)
                self._far: tuple[int, Any] = first.family, first.getpeername()
                self._use(first)
            else:
                self._server = socket.create_server((listening_address(lan), port))
                self._server.setblocking(False)
        except (OSError, UnicodeError) as error:
            reason = getattr(error, "strerror", None) or error
            if host:
                advice = f"Start the other window first, with --link {port}"
                raise CommandError(f"cannot join {host}:{port}: {reason}. {advice}") from error
            raise CommandError(f"cannot wait on port {port}: {reason}") from error

    @property
    def address(self) -> tuple[str, int]:
        """Where it waits."""
        assert self._server
        host, port = self._server.getsockname()
        return host, port

    def send(self, data: bytes) -> None:
        """What cannot be sent is lost, as on a wire."""
        if self._peer:
            with suppress(OSError):
                self._peer.send(data)

    def receive(self) -> bytes:
        if not self._peer:
            self._connect()
        if not self._peer:
            return b""
        try:
            data = self._peer.recv(MOST_BYTES)
        except BlockingIOError:
            return b""
        except OSError:
            data = b""
        if not data:
            self._peer.close()
            self._peer = None
        return data

    def close(self) -> None:
        for end in (self._peer, self._server):
            if end:
                end.close()

    def _connect(self) -> None:
        if self._server:
            with suppress(OSError):
                self._use(self._server.accept()[0])
        elif time.monotonic() >= self._next_try:
            self._next_try = time.monotonic() + RETRY_SECONDS
            peer = socket.socket(self._far[0])
            self._use(peer)
            peer.connect_ex(self._far[1])  # a failure shows at a later `receive`

    def _use(self, peer: socket.socket) -> None:
        peer.setblocking(False)
        peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        peer.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        self._peer = peer


def _join(host: str, port: int) -> socket.socket:
    deadline = time.monotonic() + FIRST_TRY_SECONDS
    while True:
        try:
            return socket.create_connection((host, port), FIRST_TRY_SECONDS)
        except ConnectionRefusedError:
            if time.monotonic() >= deadline:
                raise
            time.sleep(0.1)
