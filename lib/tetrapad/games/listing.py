"""The games that come with the console."""

from tetrapad.games import Entry

_HERE = "tetrapad.games."
ENTRIES = [
    Entry("crisis", _HERE + "crisis:Crisis", 2, 5, "Crisis on Touching", "Touch the most pieces"),
    Entry("puzzle", _HERE + "puzzle:Puzzle", 1, 1, "Puzzles", "Small boards, a minute or two"),
    Entry("fill", _HERE + "solo:Fill", 1, 1, "Fill the board", "All 36 pieces, against the clock"),
    Entry("given", _HERE + "solo:Given", 1, 1, "Given piece", "Fill it around a fixed piece"),
    Entry("colours", _HERE + "solo:Colours", 1, 1, "Colours apart", "No colour may meet itself"),
    Entry("mixed", _HERE + "solo:Mixed", 1, 1, "Mixed sets", "Several boards from one pool"),
    Entry("blind", _HERE + "solo:Blind", 1, 1, "Blindfold", "Fill the board by ear"),
    Entry("pattern", _HERE + "solo:Pattern", 1, 1, "Pictures", "Make whatever you like"),
    Entry("a2-1.2", _HERE + "a2:A2", 2, 2, "A2", "Fill your half, spoil theirs"),
    Entry("duel", _HERE + "obstruction:Duel", 2, 2, "Duel", "One builds, the other blocks"),
    Entry("teams", _HERE + "obstruction:Teams", 4, 4, "Teams", "Build and block, two against two"),
    Entry("edges", _HERE + "one_colour:Edges", 2, 5, "Edges", "Keep your colour together"),
    Entry("corners", _HERE + "one_colour:Corners", 2, 5, "Corners", "Your colour meets only at corners"),
    Entry("coop", _HERE + "together:Coop", 2, 4, "Together", "Fill one board as a team"),
    Entry("a2-1.1", _HERE + "a2_version11:A2Version11", 2, 2, "A2 version 1.1", "Your rival chooses your pile"),
    Entry("a2-1.0", _HERE + "a2_version10:A2Version10", 2, 2, "A2 version 1.0", "The first draft: piles from a bag"),
]
