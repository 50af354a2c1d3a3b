"""What a player does with a league."""
