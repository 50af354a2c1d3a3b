"""Highlight Maker Football: the rules, seasons, storage and pages."""
