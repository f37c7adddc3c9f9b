"""The one engine behind Blackjack, British Black Jack, Crazy Eights and their house rules."""
