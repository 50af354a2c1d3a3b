"""The announcer: from a game's inputs to its story."""
