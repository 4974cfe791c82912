"""Stands in for main.py while `tetrapad flash` is at work, so it runs only if that was cut short."""

import time

LINES = ("The install is", "incomplete.", "Run tetrapad", "flash again.")
REPEAT_SECONDS = 3
GLYPH = 8
LINE_HEIGHT = 12
WHITE = 0xFFFF


def show() -> None:
    """Draws the notice at twice the size of the built-in font, needing only the panel's driver."""
    import framebuf

    import tetrapad_board
    from tetrapad_console.hal.panel import Panel

    panel = Panel(tetrapad_board)
    columns, rows = panel.width // 2, (panel.height + 1) // 2
    text = framebuf.FrameBuffer(bytearray(columns * (rows // 8 + 1)), columns, rows, framebuf.MONO_VLSB)
    for number, line in enumerate(LINES):
        text.text(line, (columns - len(line) * GLYPH) // 2, rows // 2 + (number - len(LINES) // 2) * LINE_HEIGHT, 1)

    pixels = bytearray(panel.width * 2)
    row = framebuf.FrameBuffer(pixels, panel.width, 1, framebuf.RGB565)
    panel.window(0, 0, panel.width, panel.height)
    for y in range(panel.height):
        if y % 2 == 0:
            row.fill(0)
            for x in range(columns):
                if text.pixel(x, y // 2):
                    row.hline(x * 2, 0, 2, WHITE)
        panel.write(pixels)
    panel.backlight(100)


try:
    show()
except Exception as error:  # noqa: BLE001 - any part of the driver may be missing, or left from another version
    print("tetrapad: cannot use the screen:", repr(error))

# Again and again, since a terminal may connect at any time.
while True:
    print("tetrapad:", *LINES)
    time.sleep(REPEAT_SECONDS)
