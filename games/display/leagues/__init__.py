"""Leagues, ready to show."""
