"""A league's pages about its players."""
