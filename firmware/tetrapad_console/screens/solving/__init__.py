"""The solver on the console: hints, dead ends, the search made visible, and puzzle codes."""

NEEDS = ("tetrapad.solver", "tetrapad_console.screens.solving")  # loaded while any of these modes lasts
