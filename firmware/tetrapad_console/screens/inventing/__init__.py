"""Your own games: those made from house rules, those written in Python, and the deck of Crisis."""
