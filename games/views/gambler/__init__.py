"""The Gambler's Game: getting a card, playing it, and its review."""
