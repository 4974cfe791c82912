"""Flood fill on row masks. `rows_viper` is its native twin."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

_UP_THEN_DOWN = bytes(range(1, 13)) + bytes(range(11, 1, -1))


def take_region(free: "array[int]", region: "array[int]", square: int) -> int:
    """Move the cells joined to `square` out of `free` and into `region`, and return how many they are."""
    for row in range(16):
        region[row] = 0
    seed_row = square >> 4
    seed = 1 << (square & 15)
    size = 0
    grown = True
    while grown:
        grown = False
        for row in _UP_THEN_DOWN:
            room = free[row]
            run = (region[row - 1] | region[row + 1] | (seed if row == seed_row else 0)) & room
            if run:
                narrower = 0
                while run != narrower:
                    narrower = run
                    run = (run | run << 1 | run >> 1) & room
                free[row] = room ^ run
                region[row] |= run
                while run:  # `bin` would allocate, and zero calls this with the heap locked
                    run &= run - 1
                    size += 1
                grown = True
    return size
