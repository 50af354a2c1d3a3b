"""The questions that pages ask, each in a fixed number of queries."""
