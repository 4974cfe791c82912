"""What building and flashing need to know about each chip that a board file may name."""

from dataclasses import dataclass

RASPBERRY_PI_USB = frozenset({0x2E8A})
# Espressif's own USB, then the serial bridges on development boards: Silicon Labs, WCH and FTDI.
ESP32_USB = frozenset({0x303A, 0x10C4, 0x1A86, 0x0403})


@dataclass(frozen=True)
class Target:
    arch: str  # mpy-cross's -march
    pinout: str  # a board file suits every chip with the same pinout
    usb_vendors: frozenset[int]
    download: str  # the name of its stock firmware

    @property
    def firmware_url(self) -> str:
        return f"https://micropython.org/download/{self.download}/"


TARGETS = {
    "rp2040": Target("armv6m", "pico", RASPBERRY_PI_USB, "RPI_PICO"),
    "rp2350": Target("armv7emsp", "pico", RASPBERRY_PI_USB, "RPI_PICO2"),
    "esp32": Target("xtensawin", "esp32", ESP32_USB, "ESP32_GENERIC"),
    "esp32s3": Target("xtensawin", "esp32s3", ESP32_USB, "ESP32_GENERIC_S3"),
    "esp32c3": Target("rv32imc", "esp32c3", ESP32_USB, "ESP32_GENERIC_C3"),
}
