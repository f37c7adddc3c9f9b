"""Bots for Blackjack, British Black Jack, Crazy Eights and any house rules."""
