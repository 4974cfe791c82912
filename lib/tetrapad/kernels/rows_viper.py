"""Native twin of `rows_plain`, and the tables that the other native modules share."""

import micropython

# As in `tetrapad.pieces`, which a native module may not import. CELLS is joined up, four to a shape.
CELLS = (
    b"\x00\x10\x20\x30\x00\x01\x02\x03\x00\x01\x11\x21\x00\x01\x02\x10\x00\x10\x20\x21\x02\x10\x11\x12\x00\x01\x10\x20"
    b"\x00\x10\x11\x12\x01\x11\x20\x21\x00\x01\x02\x12\x00\x01\x10\x11\x00\x01\x11\x12\x01\x10\x11\x20\x01\x10\x11\x12"
    b"\x01\x10\x11\x21\x00\x01\x02\x11\x00\x10\x11\x20\x01\x02\x10\x11\x00\x10\x11\x21"
)
SHAPES = (
    b"\x00\x01\x00\x01\x00\x01\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x06\x07\x08\x09\x02\x03\x04\x05"
    b"\x0a\x0a\x0a\x0a\x0a\x0a\x0a\x0a\x0b\x0c\x0b\x0c\x11\x12\x11\x12\x0d\x0e\x0f\x10\x0d\x0e\x0f\x10"
    b"\x11\x12\x11\x12\x0b\x0c\x0b\x0c\x00\x01\x00\x01\x00\x01\x00\x01"
)
TURNS = b"\x02\x04\x04\x01\x02\x04\x02"


@micropython.viper
def take_region(free: ptr16, region: ptr16, square: int) -> int:
    for row in range(16):
        region[row] = 0
    seed_row = square >> 4
    seed = 1 << (square & 15)
    size = 0
    before = 1
    while size != before:
        before = size
        for step in range(1, 23):
            row = step if step <= 12 else 24 - step
            room = free[row]
            run = region[row - 1] | region[row + 1]
            if row == seed_row:
                run |= seed
            run &= room
            if run:
                narrower = 0
                while run != narrower:
                    narrower = run
                    run = (run | run << 1 | run >> 1) & room
                free[row] = room ^ run
                region[row] = region[row] | run
                while run:
                    run &= run - 1
                    size += 1
    return size
