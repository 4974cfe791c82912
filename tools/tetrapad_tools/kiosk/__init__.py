"""The computer's side of a game fair: setting kiosk mode up, and reading the scores afterwards."""
