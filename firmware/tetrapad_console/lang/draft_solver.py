"""English for the solver's screens and the puzzles."""

TEXT = {
    "key.faster": "Faster",
    "key.go_on": "Go on",
    "key.rewind": "Go back",
    "key.stay": "Stay",
    "key.why": "Why?",
    "easy": "Easy",
    "medium": "Medium",
    "hard": "Hard",
    "expert": "Expert",
    "note.Difficulty": "Harder ones have more wrong turns",
    "code.grade": "Difficulty: {}",
    "pause.check": "Can this still be finished?",
    "pause.check.note": "Marks the game as helped",
    "pause.watch": "Watch it solve",
    "pause.watch.note": "Marks the game as helped",
    "solver.back": "It can be done from here",
    "solver.hint": "Try this piece here",
    "solver.no": "This cannot be finished",
    "solver.no_way_back": "No better position found",
    "solver.rewind": "Take back {} moves?",
    "solver.rewind.one": "Take back the last move?",
    "solver.solved": "Solved in {} steps",
    "solver.trying": "Trying pieces...",
    "solver.unsure": "Too hard to tell so far",
    "solver.yes": "Yes, it can be finished",
    # After "why.", each of the solver's reasons
    "why.gap_is_no_multiple_of_4": "Every piece covers four cells, so the marked gap will always have some left over.",
    "why.too_few_pieces_are_left": "The pieces in the tray have fewer cells than are empty.",
    "why.no_piece_can_cover_this": "However you turn them, none of the pieces left can lie on the marked cell.",
    "why.no_pieces_can_fill_this_gap": "Some pieces go into the marked gap, but no choice of those left fills it.",
    "why.ts_fail_the_chess_test": (
        "On a chessboard, only a T covers more of one colour. The Ts left cannot even out the marked and plain cells."
    ),
    "why.j_and_l_fail_the_stripe_test": (
        "With no T left, only J and L cover an odd number of marked cells. Those left cannot add up to them."
    ),
    "why.every_way_has_been_tried": "There is no simple reason. The solver tried every way to place the pieces left.",
}
