"""Many games, pure: real seasons, schedules, tiebreakers, brackets, forecasts and file readers."""
