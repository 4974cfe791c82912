"""The lessons. Each is tags and moves to start from, and steps: something to say, and something to be done.

What is to be done is a move, which the computer makes if it is its turn, or one of these.
"""

READ = "read"  # press A
ANY = "any"  # make any legal move
PUT_BACK = "put back"  # hold B
TRY = "!"  # then a placement that the rules forbid, to bring the piece to
GUIDE = ""  # in place of something to say: name the next key to press

CONTROLS = (
    {"Game": "puzzle", "Size": "4x4", "Pieces": "IJLO"},
    "d1I0",
    (
        (GUIDE, "b2O0"),
        (GUIDE, "a2J2"),
        (GUIDE, "xd1"),
        ("lesson.put_back", PUT_BACK),
        ("lesson.alone", "a1I1"),
        ("lesson.last", ANY),
    ),
)

CRISIS = (
    {"Game": "crisis", "Players": "3", "Cards": "2 4 7", "Levels": "0 1 1"},
    "c1L0 h1J0v d4S0 h5T0v f7I1 b6Z0v",
    (
        ("lesson.crisis.opening", READ),
        ("lesson.crisis.frame", "e1L0"),
        ("lesson.crisis.points", "j1O0"),
        ("lesson.crisis.points", "a1I0"),
        ("lesson.crisis.points", READ),
        ("lesson.crisis.claims", "a5L0"),
        ("lesson.crisis.claims", "k3I0"),
        ("lesson.crisis.claims", READ),
        ("lesson.crisis.same", "f3J0"),
        ("lesson.crisis.last", READ),
        ("lesson.crisis.last", "xh1"),
        ("lesson.crisis.last", "g8J1"),
        ("lesson.crisis.last", "xh6"),
        ("lesson.crisis.last", "i8T0"),
        ("lesson.crisis.lift", "xb6"),
        ("lesson.crisis.yours", ANY),
    ),
)

A2 = (
    {"Game": "a2-1.2", "Piles": "ILOTZ OSSTZ IJJLT IJSTZ IJLTT LLOSZ IJOSZ", "Levels": "0 1"},
    "",
    (
        ("lesson.a2.goal", READ),
        ("lesson.a2.pile", "p1"),
        ("lesson.a2.touch", "f4O0"),
        ("lesson.a2.turns", "f8L2"),
        ("lesson.a2.turns", READ),
        ("lesson.a2.try", TRY + "e7I0"),
        ("lesson.a2.ban", READ),
        ("lesson.a2.home", "e3I0"),
        ("lesson.a2.home", "h7T3"),
        ("lesson.a2.yours", ANY),
    ),
)

# Each lesson's name in the text, its script, and the game to play next.
LESSONS = (("controls", CONTROLS, "puzzle"), ("crisis", CRISIS, "crisis"), ("a2", A2, "a2-1.2"))
