"""Trades, offseasons and careers, laid out for showing."""
