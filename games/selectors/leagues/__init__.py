"""Leagues, as their pages and services need them."""
