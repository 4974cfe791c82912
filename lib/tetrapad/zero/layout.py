"""Where things are in the flat arrays that the kernels share. Native code can index nothing fancier."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    Bytes = bytes  # ptr8 in viper
    Words = array[int]  # ptr16
    Longs = array[int]  # ptr32

# `net` is the weights file. It starts with a header, and with tables that the chip would be slow to make.
HIDDEN = 5  # how many hidden units there are
POSES = 24  # a shape's number, by `move >> 8`
FIRST_SHAPE = POSES + 64  # by kind
SHAPES = FIRST_SHAPE + 8  # a record for each shape: its four cells, and then these
POSE, HEIGHT, EDGES, NEIGHBOURS, STEPS = 4, 5, 6, 7, 8  # steps lead to its neighbours, those at an edge first
SHAPE_SIZE = 22
STEP_BIAS = 17  # added to a step, so that it is never negative
PATCHES = SHAPES + 19 * SHAPE_SIZE  # a 3x3 patch's number, by its nine bits. Turned or mirrored, it has the same one
PATCH_KINDS = 51
GRADES = PATCHES + 512  # a grade from 0 to 5 for each count up to 35
GUMBEL = GRADES + 36  # 128 equally likely amounts of noise
ODDS = GUMBEL + 128  # 255 / e**(index / 8)
OUTPUT = ODDS + 64  # a weight for each hidden unit
MOST_HIDDEN = 32
POLICY = OUTPUT + MOST_HIDDEN  # a weight for each move input. The hidden units' weights follow, input by input
WEIGHT_BIAS = 128  # added to a weight, because viper reads bytes unsigned

# `state` is a position. It starts with the row masks of the empty cells, and each game adds its own fields.
TURN, SEATS, PLAYERS, GAME_STATE = 16, 17, 18, 19
CHANCE, OVER = 6, 7  # in place of a seat whose turn it is

# A placement is the engine's number for it, without a colour. These are the other moves.
PASS = 0
PICK = 0x4000  # plus the number of a pile or card, or the square of a piece to lift
MOVE_BITS = 0x7FFF

# `work` is scratch space. It starts with the row masks of a region.
NEAR = 16  # row masks: a piece must cover one of these cells
RESULTS = NEAR + 16  # how each seat will end: exact if the game is over, and else the network's guess
POINT = 64  # results are in parts of a point
NO_POINTS = 0x4000  # and are counted from here
WIN = 2 * POINT  # a result is the final score, plus this for the winner
PATH = RESULTS + 5  # the branches that a simulation has followed, each with the seat that chose it
DEEPEST = 16
MOVE_INPUTS = PATH + 2 * DEEPEST  # the numbers of the inputs that describe one move
SPOTS = MOVE_INPUTS + 40  # the placements of one shape
CELLS = SPOTS + 121  # what the game's survey found out about each square
GAME_WORK = CELLS + 208
COUNTS = GAME_WORK + 112  # the value network's inputs

# `best` holds the best moves so far as keys, best first. A key is a move below a logit, which is in 32nds.
SPENT = 0  # the effort so far: 1 for each move weighed, and more for each position
SALT, NOISE, WIDTH, KEYS = 1, 2, 3, 4
WIDEST = 16
SUMS = KEYS + WIDEST  # the hidden units, which need this array's 32 bits
NO_LOGIT = 0x2000

# `tree` is a row of branches. A branch's children lie side by side, and the last has LAST set in its move.
MOVE, LOGIT, VISITS, MEAN, CHILD = 0, 1, 2, 3, 4
BRANCH = 5
LAST = 0x8000
EVEN = 0x4000  # the worth of a level game. A sure loss is 0, and a sure win twice this
