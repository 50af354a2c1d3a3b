"""The words for each play."""
