"""What is kept of a game's telling: its story, rosters, stakes and players' figures."""
