"""The headline and the few sentences that sum up a finished game."""
