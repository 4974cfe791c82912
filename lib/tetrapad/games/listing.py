"""The games that come with the console. Rows are text, since a chip keeps each short string until it restarts."""

from tetrapad.games import Entry

_ROWS = (
    # id, module and class, players, title, summary
    "crisis  | crisis:Crisis            | 2-5 | Crisis on Touching | Touch the most pieces",
    "puzzle  | puzzle:Puzzle            | 1-1 | Puzzles            | Small boards, a minute or two",
    "fill    | solo:Fill                | 1-1 | Fill the board     | All 36 pieces, against the clock",
    "given   | solo:Given               | 1-1 | Given piece        | Fill it around a fixed piece",
    "colours | solo:Colours             | 1-1 | Colours apart      | No colour may meet itself",
    "mixed   | solo:Mixed               | 1-1 | Mixed sets         | Several boards from one pool",
    "blind   | solo:Blind               | 1-1 | Blindfold          | Fill the board by ear",
    "pattern | solo:Pattern             | 1-1 | Pictures           | Make whatever you like",
    "a2-1.2  | a2:A2                    | 2-2 | A2                 | Fill your half, spoil theirs",
    "duel    | obstruction:Duel         | 2-2 | Duel               | One builds, the other blocks",
    "teams   | obstruction:Teams        | 4-4 | Teams              | Build and block, two against two",
    "edges   | one_colour:Edges         | 2-5 | Edges              | Keep your colour together",
    "corners | one_colour:Corners       | 2-5 | Corners            | Your colour meets only at corners",
    "coop    | together:Coop            | 2-4 | Together           | Fill one board as a team",
    "a2-1.1  | a2_version11:A2Version11 | 2-2 | A2 version 1.1     | Your rival chooses your pile",
    "a2-1.0  | a2_version10:A2Version10 | 2-2 | A2 version 1.0     | The first draft: piles from a bag",
)


def _entry(row: str) -> Entry:
    game_id, source, players, title, summary = [cell.strip() for cell in row.split("|")]
    fewest, most = players.split("-")
    return Entry(game_id, "tetrapad.games." + source, int(fewest), int(most), title, summary)


ENTRIES = [_entry(row) for row in _ROWS]
