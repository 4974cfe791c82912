"""Says that the install is incomplete, for ever. main.py imports this if flashing was cut short, or a file is damaged.

It stays as source and drives the panel itself, since no other file but the board's can be relied on.
"""

import time

LINES = ("The install is", "incomplete.", "Run tetrapad", "flash again.")
REPEAT_SECONDS = 3
GLYPH = 8
LINE_HEIGHT = 12
WHITE = 0xFFFF
SPI_HZ = 10_000_000
SETTLE_MS = 130  # the longest that the panel needs, after a reset
SWRESET, SLPOUT, INVOFF, DISPON, CASET, RASET, RAMWR, MADCTL, COLMOD = b"\x01\x11\x20\x29\x2a\x2b\x2c\x36\x3a"
RGB565 = 0x55


def show() -> None:
    """Draws the notice at twice the size of the built-in font."""
    from struct import pack

    import framebuf
    from machine import PWM, SPI, Pin

    import tetrapad_board as board

    mode = board.SPI_MODE
    bus = SPI(board.SPI_ID, SPI_HZ, polarity=mode >> 1, phase=mode & 1, sck=Pin(board.SCK), mosi=Pin(board.MOSI))
    bus.write(b"\0")  # brings the clock wire to its resting level before the reset
    dc = Pin(board.DC, Pin.OUT)
    for pin, level in ((board.CS, 0), (board.RST, 0), (board.RST, 1)):
        if pin is not None:
            Pin(pin, Pin.OUT, value=level)
            time.sleep_ms(SETTLE_MS)
    left, top = board.OFFSET
    for command, data in (
        (SWRESET, b""),
        (SLPOUT, b""),
        (COLMOD, bytes([RGB565])),
        (MADCTL, bytes([board.MADCTL])),
        (INVOFF + board.INVERT, b""),  # INVON is the next
        (DISPON, b""),
        (CASET, pack(">HH", left, left + board.WIDTH - 1)),
        (RASET, pack(">HH", top, top + board.HEIGHT - 1)),
        (RAMWR, b""),
    ):
        dc(0)
        bus.write(bytes([command]))
        dc(1)
        bus.write(data)
        time.sleep_ms(SETTLE_MS if command in (SWRESET, SLPOUT) else 0)

    columns, rows = board.WIDTH // 2, (board.HEIGHT + 1) // 2
    text = framebuf.FrameBuffer(bytearray(columns * (rows // 8 + 1)), columns, rows, framebuf.MONO_VLSB)
    for number, line in enumerate(LINES):
        text.text(line, (columns - len(line) * GLYPH) // 2, rows // 2 + (number - len(LINES) // 2) * LINE_HEIGHT, 1)

    pixels = bytearray(board.WIDTH * 2)
    row = framebuf.FrameBuffer(pixels, board.WIDTH, 1, framebuf.RGB565)
    for y in range(board.HEIGHT):
        if y % 2 == 0:
            row.fill(0)
            for x in range(columns):
                if text.pixel(x, y // 2):
                    row.hline(x * 2, 0, 2, WHITE)
        bus.write(pixels)
    if board.BACKLIGHT is not None:
        PWM(Pin(board.BACKLIGHT), freq=1000, duty_u16=0xFFFF)


try:
    show()
except Exception as error:  # noqa: BLE001 - the board file may be missing, or wrong
    print("tetrapad: cannot use the screen:", repr(error))

# Again and again, since a terminal may connect at any time.
while True:
    print("tetrapad:", *LINES)
    time.sleep(REPEAT_SECONDS)
