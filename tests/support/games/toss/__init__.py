"""Toss, a game that only the tests have: it shows that a game is one folder and nothing else.

In turn, each player tosses a card into a row, or folds. The highest rank tossed wins.
"""
