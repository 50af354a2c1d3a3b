"""Addresses, one module for each part of the site."""
