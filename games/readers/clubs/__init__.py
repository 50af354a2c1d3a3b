"""From the names in a file to teams, real or new."""
