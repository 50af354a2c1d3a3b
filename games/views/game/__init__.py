"""Setting up and playing one game, or one Chaos play."""
