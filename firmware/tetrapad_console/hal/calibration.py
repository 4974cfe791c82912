"""Corrections to a board file that were made on the test card."""

import json

from tetrapad_console.hal import CALIBRATION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.hal import Hardware

VERSION = 1
_EXCHANGE = 0x20  # MADCTL's bit that swaps rows and columns


class Calibration:
    def __init__(self, hardware: "Hardware") -> None:
        self.hardware = hardware
        self.forget()
        # Corrections to one board file say nothing about the next.
        self._board = dict(self.facts, size=[hardware.board.WIDTH, hardware.board.HEIGHT])
        try:
            saved = json.loads(hardware.storage.load(CALIBRATION) or b"{}")
            if saved.get("version", VERSION) != VERSION:
                hardware.storage.later.add(CALIBRATION)
            elif saved.get("board") == self._board:
                self.facts.update(saved["facts"])
        except (ValueError, KeyError, AttributeError):
            hardware.storage.set_aside(CALIBRATION)

    def forget(self) -> None:
        board = self.hardware.board
        self.facts: dict[str, Any] = {
            "madctl": board.MADCTL,
            "invert": board.INVERT,
            "x": board.OFFSET[0],
            "y": board.OFFSET[1],
            "divide": 1,  # the SPI rate
            "reverse_x": False,
            "reverse_y": False,
        }

    def turn(self) -> None:
        """A quarter turn of a square picture, and a half turn of any other."""
        facts, width, height = self.facts, self.hardware.board.WIDTH, self.hardware.board.HEIGHT
        for _ in range(1 if width == height else 2):
            exchanged = facts["madctl"] & _EXCHANGE
            facts["x"], facts["y"] = facts["y"], max((320 if exchanged else 240) - width - facts["x"], 0)
            facts["madctl"] ^= 0xA0 if exchanged else 0x60
            width, height = height, width

    def apply(self) -> None:
        hardware, facts = self.hardware, self.facts
        hardware.panel.slow_down(hardware.board.SPI_HZ // facts["divide"])
        hardware.panel.orient(facts["madctl"], facts["invert"], (facts["x"], facts["y"]))
        if hardware.keys.stick:
            hardware.keys.stick.reverse(facts["reverse_x"], facts["reverse_y"])

    def text(self) -> str:
        return json.dumps({"version": VERSION, "board": self._board, "facts": self.facts})
