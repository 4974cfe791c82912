"""Crisis on flat arrays, and what the network is told about it. `crisis_viper` is made from this file.

The order of the deck is not in the state: turning up a card is a move that chance makes. Being stuck is a pass.
"""

from tetrapad import moves as mv
from tetrapad.zero.layout import (
    CELLS,
    CHANCE,
    COUNTS,
    EDGES,
    GAME_STATE,
    GAME_WORK,
    MOVE_INPUTS,
    NEAR,
    NEIGHBOURS,
    NO_POINTS,
    OVER,
    PASS,
    PICK,
    PLAYERS,
    POINT,
    POSE,
    POSES,
    RESULTS,
    SEATS,
    SHAPE_SIZE,
    SHAPES,
    SPOTS,
    STEP_BIAS,
    STEPS,
    TURN,
    WIN,
)
from tetrapad.zero.network_plain import flip, keep, spots, weigh

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.games.crisis import Crisis
    from tetrapad.zero.layout import Bytes, Longs, Words

OPENING, OPEN, FRAME, BACK, SAME, OTHER = 0, 1, 2, 3, 4, 5  # a card is twice its condition, plus 1 for face down
DOWN = 1 << 10  # in a move
THE_FRAME = 40  # a piece's number is 8 * its colour's seat + its kind + 1, and the frame counts as one more
NO_TOTAL = 8  # totals are counted from here

CARD = GAME_STATE
ROUNDS_LEFT = CARD + 1  # after this one
STEP = ROUNDS_LEFT + 1
STUCK = STEP + 1
PLAIN = STUCK + 1
LIFTED = PLAIN + 1
ORDER = LIFTED + 1
TOTALS = ORDER + 5
CLAIMS = TOTALS + 5
DECK = CLAIMS + 15  # the cards, with 0 for one that cannot come
PLACED = DECK + 9  # by number, each piece's placement, or 0
BOARD = PLACED + THE_FRAME + 1  # by square, the number of the piece there
STATE_SIZE = BOARD + 224

SEEN = GAME_WORK  # by number, marks the pieces that have been counted
POINTS = SEEN + THE_FRAME + 1  # of the move last described
STAGE = POINTS + 1

# The value network's inputs, for one seat.
IN_CELL = COUNTS  # empty cells: by the pieces round them, by their empty sides, and by what shares an edge with them
IN_TOTAL = IN_CELL + 4 * 3 * 8
IN_GAP = IN_TOTAL + 1  # how far the seat is from the best other
IN_QUEUE = IN_GAP + 9  # the rounds left, and how soon the seat moves in this one
IN_SEATS = IN_QUEUE + 6 * 6
IN_CARD = IN_SEATS + 5  # the condition, if the seat has yet to meet it; and whether the round is the last
IN_HAND = IN_CARD + 2 * 6
IN_BACK = IN_HAND + 7  # its face-down pieces, by how many they touch, and whether the round is the last
IN_LIFTERS = IN_BACK + 2 * 7  # friends and rivals yet to lift, by how many face-down pieces it has
IN_LIFTED = IN_LIFTERS + 2 * 3  # the piece in the air is its own: by who holds it, and whether that seat is stuck
IN_CLAIMS = IN_LIFTED + 4  # claims left of each score
IN_GONE = IN_CLAIMS + 9  # scores that are used up
IN_DECK = IN_GONE + 9  # cards that may come
INPUTS = IN_DECK + 12 - COUNTS

# The policy's inputs. A stage is the opening face up or down, a round from the hand, or a last round in which the
# piece is the mover's, a partner's or a rival's.
SCORES = 0  # what the piece touches, by stage
TAKES = SCORES + 6 * 15  # its kind, by stage
ON_CELL = TAKES + 6 * 7  # the cells that it covers, by stage and the pieces round them
BESIDE = ON_CELL + 6 * 5  # the empty cells round it, likewise, and by edge or corner and its face
LIFTS = BESIDE + 6 * 5 * 4  # for a lift: whose piece it is, and how many that touches
LIFTS_KIND = LIFTS + 3 * 8
LIFTS_CARD = LIFTS_KIND + 3 * 7
LIFTS_PLACE = LIFTS_CARD + 3 * 6  # and how many seats are ahead of its colour
MOVE_INPUT_COUNT = LIFTS_PLACE + 3 * 5

SIZES = (STATE_SIZE, INPUTS, MOVE_INPUT_COUNT)
PICKING = mv.LIFT
NATIVE = ("touching", "survey", "count_cells", "describe_placement")


def pack(game: "Crisis", state: "Words") -> None:
    """Copy the engine's position into a state that is all zeros, but for its rows. Unseen cards stay unseen."""
    conditions = ("", "open", "frame", "back", "same", "other")
    state[TURN], state[SEATS], state[PLAYERS] = game.turn, game.seats, game.players
    state[CARD] = 2 * conditions.index(game.condition) + game.faces[0] // DOWN
    state[ROUNDS_LEFT], state[STEP] = len(game.cards) - game.round, game.step
    state[STUCK], state[PLAIN] = game.stuck and game.hand.total() > 0, game.plain
    for seat in range(game.seats):
        state[ORDER + seat] = game.order[seat] if game.round else seat
        state[TOTALS + seat] = NO_TOTAL + game.totals[seat]
    for points in range(15):
        state[CLAIMS + points] = game.claims[points]
    for index, (condition, face) in enumerate(game.deck):
        if index + 1 not in game.cards[: game.round] and not (game.plain and index + 1 in (7, 9)):
            state[DECK + index] = 2 * conditions.index(condition) + face // DOWN
    numbers = bytearray(256)
    numbers[255] = THE_FRAME
    for slot, piece in enumerate(game.board.slots):
        if piece:
            numbers[slot] = (piece >> 11 & 63) - 7  # those bits are 8 * colour + kind
            state[PLACED + numbers[slot]] = piece & PICK - 1
    cells = game.board.cells
    for square in range(224):
        state[BOARD + square] = numbers[cells[square]]
    for kind in range(7):
        if game.last_round and game.hand.count(kind):
            state[LIFTED] = 8 * game.colour + kind - 7


def cover(state: "Words", net: "Bytes", move: int, number: int) -> None:
    """Put a piece's number on the cells of a placement, or 0 to lift it."""
    record = flip(state, net, move)
    for index in range(record, record + 4):
        state[BOARD + (move & 255) + net[index]] = number


def touching(state: "Words", work: "Words", net: "Bytes", move: int) -> int:
    record = SHAPES + SHAPE_SIZE * net[POSES + (move >> 8)]
    start = BOARD + (move & 255) - STEP_BIAS
    for index in range(record + STEPS, record + STEPS + net[record + NEIGHBOURS]):
        work[SEEN + state[start + net[index]]] = 1
    work[SEEN] = 0
    count = 0
    for index in range(record + STEPS, record + STEPS + net[record + NEIGHBOURS]):
        seen = SEEN + state[start + net[index]]
        count += work[seen]
        work[seen] = 0
    return count


def owner(state: "Words") -> int:
    """The seat whose colour is being played."""
    if state[CARD] >> 1 == OPENING:
        return (state[TURN] + 1) % state[SEATS]
    return state[LIFTED] >> 3 if state[LIFTED] else state[TURN]


def play(state: "Words", work: "Words", net: "Bytes", move: int) -> None:
    if state[TURN] == CHANCE:
        state[CARD] = state[DECK + move - PICK]
        state[DECK + move - PICK] = 0
        state[TURN] = state[ORDER]
    elif move > PICK:
        number = state[BOARD + move - PICK]
        cover(state, net, state[PLACED + number], 0)
        state[PLACED + number] = 0
        state[LIFTED] = number
    elif move == PASS and state[STUCK] == 0:
        state[STUCK] = 1
    else:
        colour = owner(state)
        scorer = TOTALS + (state[TURN] if state[PLAIN] else colour)
        if state[STUCK]:
            state[scorer] -= 1
        elif state[CARD] >> 1 != OPENING:
            points = touching(state, work, net, move)
            state[scorer] += points
            state[CLAIMS + points] -= 1
        if move != PASS:
            number = 8 * colour + (move >> 11) + 1
            state[PLACED + number] = move
            cover(state, net, move, number)
        end_turn(state)


def end_turn(state: "Words") -> None:
    seats = state[SEATS]
    opening = int(state[CARD] >> 1 == OPENING)
    step = state[STEP] + 1
    state[STEP] = step
    state[STUCK] = 0
    state[LIFTED] = 0
    if step < seats << opening:
        state[TURN] = state[ORDER + (step >> opening)]
        state[CARD] ^= opening
    elif state[ROUNDS_LEFT] == 0:
        state[TURN] = OVER
    else:
        state[TURN] = CHANCE
        state[CARD] = 2 * OPEN  # until the next is turned up
        state[ROUNDS_LEFT] -= 1
        state[STEP] = 0
        # Lowest total first: once to find the leader, with ties after the old one, and again from the new one.
        for again in range(2 * opening, 2):
            start = state[ORDER] + 1 - again
            for seat in range(seats):
                ahead = 0
                key = 8 * state[TOTALS + seat] + (seat - start) % seats
                for other in range(seats):
                    ahead += int(8 * state[TOTALS + other] + (other - start) % seats < key)
                state[ORDER + ahead] = seat


def finish(state: "Words", work: "Words") -> None:
    """Write the results of a game that is over."""
    winner = state[ORDER]
    for step in range(state[SEATS]):
        seat = state[ORDER + step]
        work[RESULTS + seat] = NO_POINTS + POINT * (state[TOTALS + seat] - NO_TOTAL)
        if state[TOTALS + seat] >= state[TOTALS + winner]:
            winner = seat
    work[RESULTS + winner] += WIN


def survey(state: "Words", work: "Words", net: "Bytes", spare: "Words") -> None:
    """Note what is round each empty cell.

    A note has a bit for each face-up colour at its edges, then one for the frame and one for a back. Bits 7-9 count
    its empty sides, and the rest count the pieces round it, up to four.
    """
    for number in range(THE_FRAME + 1):
        work[SEEN + number] = 0
    for square in range(17, 205):
        note = 0
        if state[BOARD + square] == 0:
            for side in range(9):
                number = state[BOARD - STEP_BIAS + square + side + 13 * (side * 11 >> 5)]  # 13 more for each three
                if number == 0:
                    note += (side & 1) << 7
                else:
                    if work[SEEN + number] != square and note < 4 << 10:
                        work[SEEN + number] = square
                        note += 1 << 10
                    note |= (side & 1) << (6 if state[PLACED + number] & DOWN else number >> 3)
        work[CELLS + square] = note


def count_cells(work: "Words", own: int) -> None:
    """Count the inputs that are about cells. `own` has a bit for each colour that counts as the seat's own."""
    for index in range(CELLS + 17, CELLS + 205):
        note = work[index]
        if note >> 10:
            sides = note >> 4 & 56
            edges = (note >> 4 & 4) + (2 if note & own else 0) + (1 if note & (31 ^ own) else 0)
            work[IN_CELL - 24 + 24 * (note >> 10) + (sides if sides < 16 else 16) + edges] += 1


def describe(state: "Words", work: "Words", net: "Bytes", seat: int) -> None:
    """Count the value network's inputs for one seat, after a survey."""
    count_cells(work, 31 if state[PLAIN] else 1 << seat)
    last = int(state[ROUNDS_LEFT] == 0)
    backs = 0
    for kind in range(7):
        move = state[PLACED + 8 * seat + kind + 1]
        if move & DOWN:
            backs += 1
            points = touching(state, work, net, move)
            work[IN_BACK + 7 * last + (points if points < 6 else 6)] += 1
        work[IN_HAND + kind] = int(move + last == 0)
    players = state[PLAYERS]
    opening = int(state[CARD] >> 1 == OPENING)
    now = state[STEP] >> opening
    wait = 0
    rival = 0
    for step in range(state[SEATS]):
        other = state[ORDER + step]
        if other != seat:
            rival = state[TOTALS + other] if state[TOTALS + other] > rival else rival
        elif step >= now:
            wait = 1 + step - now
        if step >= now + int(state[LIFTED] != 0):
            work[IN_LIFTERS + 2 * (backs if backs < 2 else 2) + int((other - seat) % players == 0)] += last
    if state[LIFTED] != 0 and (state[TURN] if state[PLAIN] else state[LIFTED] >> 3) == seat:
        work[IN_LIFTED + 2 * state[STUCK] + int((state[TURN] - seat) % players == 0)] = 1
    gap = state[TOTALS + seat] - rival + 4
    work[IN_TOTAL] = state[TOTALS + seat]
    work[IN_GAP + (0 if gap < 0 else gap if gap < 8 else 8)] = 1
    work[IN_QUEUE + 6 * state[ROUNDS_LEFT] + wait] = 1
    work[IN_SEATS + players - 2] = 1
    work[IN_SEATS + 4] = state[PLAIN]
    if wait + last != 0 and state[TURN] != CHANCE:
        work[IN_CARD + 6 * last + (state[CARD] >> 1)] = 1
    for index in range(9):
        work[IN_CLAIMS + index] = state[CLAIMS + index]
        work[IN_GONE + index] = int(state[CLAIMS + index] == 0)
        work[IN_DECK + state[DECK + index]] += 1


def whose(state: "Words", number: int) -> int:
    """0 if a piece would score for the seat to move, 1 if for its partner, and 2 if for a rival."""
    away = 0 if state[PLAIN] else (number >> 3) - state[TURN]
    return 2 if away % state[PLAYERS] else int(away != 0)


def describe_move(state: "Words", work: "Words", net: "Bytes", move: int) -> int:
    """List the policy's inputs for a move, after `prepare`, and return how many they are."""
    if move < PICK:
        return describe_placement(state, work, net, move)
    number = state[BOARD + move - PICK]
    side = whose(state, number)
    ahead = 0
    for other in range(state[SEATS]):
        ahead += state[TOTALS + other] > state[TOTALS + (number >> 3)]
    work[MOVE_INPUTS] = LIFTS + 8 * side + min(touching(state, work, net, state[PLACED + number]), 7)
    work[MOVE_INPUTS + 1] = LIFTS_KIND - 1 + 7 * side + (number & 7)
    work[MOVE_INPUTS + 2] = LIFTS_CARD + 6 * side + (state[CARD] >> 1)
    work[MOVE_INPUTS + 3] = LIFTS_PLACE + 5 * side + ahead
    return 4


def describe_placement(state: "Words", work: "Words", net: "Bytes", move: int) -> int:
    stage = work[STAGE]
    record = SHAPES + SHAPE_SIZE * net[POSES + (move >> 8)]
    work[POINTS] = int(touching(state, work, net, move))
    work[MOVE_INPUTS] = SCORES + 6 * work[POINTS] + stage
    work[MOVE_INPUTS + 1] = TAKES + 6 * (move >> 11) + stage
    end = MOVE_INPUTS + 2
    for index in range(record, record + 4):
        work[end] = ON_CELL + 6 * (work[CELLS + (move & 255) + net[index]] >> 10) + stage
        end += 1
    for index in range(net[record + NEIGHBOURS]):
        square = (move & 255) + net[record + STEPS + index] - STEP_BIAS
        if state[BOARD + square] == 0:
            way = (12 if index < net[record + EDGES] else 0) + 6 * (state[CARD] & 1)
            work[end] = BESIDE + 24 * (work[CELLS + square] >> 10) + way + stage
            end += 1
    return end - MOVE_INPUTS


def prepare(state: "Words", work: "Words", spare: "Words") -> None:
    """Find where the card lets a piece go: within the rows of `spare`, and on a NEAR cell."""
    condition = state[CARD] >> 1
    work[STAGE] = state[CARD] if condition == OPENING else 3 + whose(state, state[LIFTED]) if state[LIFTED] else 2
    if state[STUCK]:
        condition = OPENING
    own = 1 << owner(state)
    wanted = 32 if condition == FRAME else 64 if condition == BACK else 31 ^ own if condition == OTHER else 127
    if condition == SAME:
        wanted = 31 if state[PLAIN] else own
    for y in range(1, 13):
        contact = 0
        for index in range(CELLS + 16 * y + 12, CELLS + 16 * y, -1):
            contact = contact << 1 | (2 if work[index] & wanted else 0)
        spare[y] = state[y] ^ contact if condition == OPEN else state[y]
        work[NEAR + y] = contact if condition > OPEN else 0xFFFF


def rank(state: "Words", work: "Words", net: "Bytes", spare: "Words", best: "Longs", shape: int) -> None:
    """Offer the policy the legal placements of one shape. When none is due, its number stands for a card or kind."""
    if state[TURN] == CHANCE:
        if shape < 9 and state[DECK + shape]:
            keep(best, weigh(work, net, best, PICK + shape, 0))
    elif state[ROUNDS_LEFT] + state[LIFTED] == 0:
        for seat in range(state[SEATS] if shape < 7 else 0):
            move = state[PLACED + 1 + 8 * seat + shape]
            if move & DOWN:
                move = PICK + (move & 255) + net[SHAPES + SHAPE_SIZE * net[POSES + (move >> 8)]]
                keep(best, weigh(work, net, best, move, describe_move(state, work, net, move)))
    else:
        pose = net[SHAPES + POSE + SHAPE_SIZE * shape] + 4 * (state[CARD] & 1)
        number = 8 * owner(state) + (pose >> 3) + 1
        if state[PLACED + number] or (state[LIFTED] and state[LIFTED] != number):
            return
        anywhere = state[STUCK] or state[CARD] >> 1 == OPENING
        for index in range(SPOTS, spots(spare, work, net, net[POSES + pose])):
            move = pose << 8 | work[index] & 255
            key = weigh(work, net, best, move, describe_placement(state, work, net, move))
            if key and (anywhere or state[CLAIMS + work[POINTS]]):
                keep(best, key)
