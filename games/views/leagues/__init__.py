"""The pages of a league, for its owner and at its public address."""
