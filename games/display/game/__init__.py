"""One game as its page shows it."""
