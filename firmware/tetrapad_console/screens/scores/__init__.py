"""The tables of best results: choosing one, reading it and signing it."""
