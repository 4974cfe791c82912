"""The play screen. What the keys do depends on its mode, and the game decides which modes come up."""
