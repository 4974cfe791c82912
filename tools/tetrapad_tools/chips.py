"""What each chip offers, as MicroPython's ports present it."""

from collections.abc import Collection
from dataclasses import dataclass


@dataclass(frozen=True)
class Chip:
    port: str
    hz: int
    pins: Collection[int]
    analogue: Collection[int]
    spi_pins: dict[int, tuple[int, int, int]]  # each bus's default SCK, MOSI and MISO
    input_only: Collection[int] = ()
    slow_matrix: bool = False  # whether SPI is limited to 26.67 MHz off its default pins

    def pwm_timer(self, pin: int) -> int:
        """Pins with the same timer share one frequency. On rp2 it is the pin's slice; an ESP32 finds a free timer."""
        return pin // 2 % 8 if self.port == "rp2" else pin


_RP2_SPI = {0: (18, 19, 16), 1: (10, 11, 8)}

CHIPS = {
    "rp2040": Chip("rp2", 125_000_000, pins=range(30), analogue=range(26, 30), spi_pins=_RP2_SPI),
    "rp2350": Chip("rp2", 150_000_000, pins=range(30), analogue=range(26, 30), spi_pins=_RP2_SPI),
    "esp32": Chip(
        "esp32",
        160_000_000,
        pins={*range(24), 25, 26, 27, *range(32, 40)},
        analogue={0, 2, 4, *range(12, 16), 25, 26, 27, *range(32, 40)},
        spi_pins={1: (14, 13, 12), 2: (18, 23, 19)},
        input_only=range(34, 40),
        slow_matrix=True,
    ),
    "esp32s3": Chip(
        "esp32",
        160_000_000,
        pins={*range(22), *range(26, 49)},
        analogue=range(1, 21),
        spi_pins={1: (12, 11, 13), 2: (36, 35, 37)},
    ),
    "esp32c3": Chip("esp32", 160_000_000, pins=range(22), analogue=range(6), spi_pins={1: (6, 7, 2)}),
}
