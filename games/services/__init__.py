"""One atomic function for each thing that a player does. Nothing else writes to the database."""
