"""A finished game's public pages."""
