"""Records as people type them, and records with faults. Run as a script, it checks them on MicroPython."""

import sys

from tetrapad import records
from tetrapad.errors import RecordError

TAGS = '[Game "crisis"]\n[Version "1"]\n[Players "3"]\n[Cards "4 1 7"]\n'
MOVES = "a1I0 c7T0v e4L1 j11J1v"
CRISIS = TAGS + "\n" + MOVES + "\n"

A2_TAGS = '[Game "a2-1.2"]\n[Version "1"]\n[Piles "LOSTZ IIIII JJJJJ LLLLO OOSSS STTTT TZZZZ"]\n'
A2 = A2_TAGS + "\np1 e7L1 h7Z0 i5S0\n"


def full_width(text):
    return "".join(chr(ord(char) + 0xFEE0) if "!" <= char <= "~" else char for char in text).replace(" ", "\u3000")


def with_moves(moves):
    return TAGS + moves


# What was typed, and the clean record that it must read as.
TYPED = {
    "lower case": (CRISIS.lower(), CRISIS),
    "upper case": (CRISIS.upper(), CRISIS),
    "commas": (with_moves("a1I0,c7T0v, e4L1 ,j11J1v,"), CRISIS),
    "semicolons": (with_moves("a1I0;c7T0v; e4L1；j11J1v;"), CRISIS),
    "Chinese commas": (with_moves("a1I0、c7T0v，e4L1、 j11J1v。"), CRISIS),
    "tabs and hard spaces": (with_moves("a1I0\tc7T0v\xa0e4L1 \t j11J1v"), CRISIS),
    "move numbers": (with_moves("1. a1I0 2.c7T0v\n3、e4L1 10) j11J1v"), CRISIS),
    "numbers as in chess": (with_moves("1. a1I0 c7T0v 2. e4L1 2... j11J1v"), CRISIS),
    "comments": (with_moves('a1I0{good}c7T0v {not b1I0, # nor\n[Game "fill"] c1I0} e4L1 {} j11J1v'), CRISIS),
    "# lines": ("# club {night\n" + with_moves("a1I0 c7T0v\n  # b1I0\ne4L1 j11J1v # c1I0"), CRISIS),
    "full width": (full_width(CRISIS), CRISIS),
    "full-width numbers": (with_moves(full_width("1. a1I0 2. c7T0v {x} 3. e4L1 4. j11J1v")), CRISIS),
    "curly quotes": (CRISIS.replace(' "', " “").replace('"]', "”]"), CRISIS),
    "corner quotes": (CRISIS.replace(' "', "「").replace('"]', "」】").replace("[", "【"), CRISIS),
    "single quotes": (CRISIS.replace('"', "'"), CRISIS),
    "no quotes": (CRISIS.replace('"', ""), CRISIS),
    "loose tags": ('[ Game  " crisis " ][Players:"3"] [Cards = "4, 1、7"] ' + MOVES, CRISIS),
    "a title": ("Game 3: Friday's club, 2. round\n" + CRISIS, CRISIS),
    "a Chinese title": ("【棋譜】觸觸危機　第一局\n\n" + CRISIS, CRISIS),
    "a title in brackets": ("[Red's revenge]\n" + CRISIS, CRISIS),
    "a title that names a move": ("The e4L1 trap\n" + CRISIS, CRISIS),
    "blank lines": ("\n \n" + CRISIS.replace("\n", "\n\n\t\n"), CRISIS),
    "no last newline": (CRISIS.rstrip(), CRISIS),
    "CRLF": (CRISIS.replace("\n", "\r\n"), CRISIS),
    "CR": ("# note\r" + CRISIS.replace("\n", "\r"), CRISIS),
    "a byte order mark": ("\ufeff" + CRISIS, CRISIS),
    "invisible characters": (CRISIS.replace("e4", "\u200be4\u200e"), CRISIS),
    "a tag given twice": ('[Game "crisis"]\n' + CRISIS, CRISIS),
    "no version": (CRISIS.replace('[Version "1"]\n', ""), CRISIS),
    "equal rotations": (CRISIS.replace("a1I0", "a1I2"), CRISIS),
    "the centre written out": (A2_TAGS + "f6O0 p1 e7L1 h7Z0 i5S0", A2),
    "the teacher's notation": (A2_TAGS + "O六6、p1、L右五5、Z五8、S七10", A2),
    "both notations": (A2_TAGS + "1、o六６ 2、P1 3、ｌ右五５ 4、h7Z2 5、S倒七10", A2),
    "a phonetic one": ("Iㄧ1", '[Game "pattern"]\n[Version "1"]\n\na9I0\n'),
    "no tags": (
        "e4L1/g xG5 a1O3v/r",
        '[Game "pattern"]\n[Version "1"]\n\ne4L1/g xe4 a1O0v\n',
    ),
    "no board number": (
        '[Game "mixed"] a1O0 2:a1O0 xb2',
        '[Game "mixed"]\n[Version "1"]\n\n1:a1O0 2:a1O0 1:xa1\n',
    ),
    "the console's tags": (
        '[game "fill"][levels "0"][PRACTICE "yes"][turnclock "30"][swapped "yes"][seed "７"][helped "YES"]',
        (
            '[Game "fill"]\n[Version "1"]\n[Levels "0"]\n[Practice "yes"]\n[TurnClock "30"]\n[Swapped "yes"]\n'
            '[Seed "7"]\n[Helped "yes"]\n'
        ),
    ),
    "other tags": (
        '[Event "第１局 {a} #2; \\"it’s\\" [on]"]\n[red “許功蓋”]\n[Game "fill"]',
        '[Game "fill"]\n[Version "1"]\n[Event "第１局 {a} #2; \\"it\\’s\\" [on]"]\n[red "許功蓋"]\n',
    ),
    "control codes in a tag": ('[Game "fill"][Event "a\x1b[2Jb"]', '[Game "fill"]\n[Version "1"]\n[Event "a [2Jb"]\n'),
}

TITLES = (
    "P1 vs P2", "P5 class", "P1 vs P2 2024", "Game 1 [final]", 'Game "One"', "[Game 1] Amy vs Bob", "【Game 3】",
    "[Game night]", "[Time trial]", "[Time's up]", "[Code club] week 3", "【決賽「甲」組】", '[The "Big" final]',
    "[Result]", "Players: Amy and Bob", "[Game 1]\n[Time trial] P1 vs P2",
)  # fmt: skip
for title in TITLES:
    TYPED["the title " + title] = (title + "\n" + CRISIS, CRISIS)
TYPED["a title, and no quotes"] = ("[Game 1] Amy vs Bob\n" + CRISIS.replace('"', ""), CRISIS)
TYPED["a tag in the title"] = ("[Players 3] Friday\n" + CRISIS.replace('[Players "3"]\n', ""), CRISIS)
for typed in ('[Name Bob]\n[Game "fill"]', '[Game "fill"]\n[Name Bob]'):
    TYPED[typed] = (typed, '[Game "fill"]\n[Version "1"]\n[Name "Bob"]\n')

NOT_A_MOVE = "not a move, which is a square, a piece and a rotation, like e4L1"
# A faulty record, and the whole of its message.
FAULTY = (
    (with_moves("a1I0\nhello c7T0v"), 'line 6: "hello": ' + NOT_A_MOVE),
    ("a1I0\r\n\r\n{one\rtwo}\n1-0", 'line 5: "1-0": ' + NOT_A_MOVE),
    ("a1I0 2 b1I0", 'line 1: "2": ' + NOT_A_MOVE),
    ("a1I0b1I0", 'line 1: "a1I0b1I0": ' + NOT_A_MOVE),
    ("a1I0# b1I0", 'line 1: "a1I0#": ' + NOT_A_MOVE),
    ("a1I0 }", 'line 1: "}": ' + NOT_A_MOVE),
    ("a1I0 \x1b[2J", 'line 1: "?[2J": ' + NOT_A_MOVE),
    ("z" * 99, 'line 1: "' + "z" * 30 + '...": ' + NOT_A_MOVE),
    ("m1I0", 'line 1: "m1I0": a square is from a1 to l12'),
    ("a13I0", 'line 1: "a13I0": a square is from a1 to l12'),
    ("a1Q0", 'line 1: "a1Q0": a piece is I, J, L, O, S, T or Z'),
    ("a1I4", 'line 1: "a1I4": a rotation is 0, 1, 2 or 3'),
    ("a1I0/p", 'line 1: "a1I0/p": a colour is r, o, y, g, b or w'),
    ("5:a1I0", 'line 1: "5:a1I0": a board\'s number is from 1 to 4'),
    ("L右十三5", 'line 1: "L右十三5": not a move, which is a piece, a turn, a row and a column, like L右五5'),
    ("I十二1", 'line 1: "I十二1": off the board'),
    ("a12I0", 'line 1: "a12I0": not allowed: off the board'),
    ("a1I0\na2O0", 'line 2: "a2O0": not allowed: on another piece'),
    ("xa1", 'line 1: "xa1": not allowed: no piece there'),
    ("2:a1I0", 'line 1: "2:a1I0": not allowed: no such board'),
    ("a1I0/w", 'line 1: "a1I0/w": not allowed: none of that colour in hand'),
    (with_moves("a1I0 c7T0"), 'line 5: "c7T0": not allowed: must lie face down'),
    ("a1I0\n{oops b1I0\nc1I0", "line 2: a comment opens with { and never closes"),
    ('\n[Game "fill"\na1I0', 'line 2: the Game tag is not closed: write it like [Game "crisis"]'),
    ('[Time 1:30]\n[Game "fill"]', 'line 1: the Time tag "1:30" must be a number of seconds'),
    ("[Time trial]\na1I0", 'line 1: the Time tag "trial" must be a number of seconds'),
    ('[Players three]\n[Game "edges"]', 'line 1: the Players tag "three" must be 2, 3, 4 or 5'),
    ('[Game fill]\n[Game "edges"]', "line 2: the Game tag is given twice, with different values"),
    ('[Coach "A "B" C"]\n[Game "fill"]', 'line 1: the Coach tag is not closed: write it like [Game "crisis"]'),
    ('[Event "Big" final]\n[Game "fill"]', 'line 1: the Event tag is not closed: write it like [Game "crisis"]'),
    ('[Event "club"]', "the Game tag is missing"),
    ('[Game "crisis"]', "the Cards tag is missing"),
    ('[Game "a2-1.1"]', "the Piles tag is missing"),
    ('[Game "given"]', "the Given tag is missing"),
    ('[Game "puzzle"][Pieces "O"]', "the Size tag is missing"),
    ('[Game "fill"]\n[Version "2"]', 'line 2: the Version tag "2" is later than 1, which this tetrapad reads'),
    ('[Game "fill"]\n[Flip "maybe"]', 'line 2: the Flip tag "maybe" must be no or yes'),
    ('[Game "fill"]\n[Time "1:30"]', 'line 2: the Time tag "1:30" must be a number of seconds'),
    (TAGS.replace('"3"', '"6"'), 'line 3: the Players tag "6" must be 2, 3, 4 or 5'),
    (TAGS + '[Players "4"]', "line 5: the Players tag is given twice, with different values"),
)


def complaint(text):
    try:
        records.read(text)
    except RecordError as error:
        return str(error)
    return None


if __name__ == "__main__":
    for name, (typed, clean) in TYPED.items():
        assert records.write(records.read(typed)) == clean, name
    for text, message in FAULTY:
        assert complaint(text) == message, complaint(text)
    print(len(TYPED) + len(FAULTY), "records agree on", sys.implementation.name)
