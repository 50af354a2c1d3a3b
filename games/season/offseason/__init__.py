"""What happens between two seasons: a year's ageing, whom each team keeps, a draft and a signing."""
