"""Native twin of `rows_plain`."""

import micropython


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
