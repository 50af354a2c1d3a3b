"""Who meets whom in the playoffs, and how they stand."""
