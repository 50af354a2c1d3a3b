"""The snaps between the highlights, filled in to fit once a game is over. Every pair here is (away, home)."""
