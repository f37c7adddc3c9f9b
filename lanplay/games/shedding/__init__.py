"""Blackjack, British Black Jack, Crazy Eights and their house rules, which are all one game."""
