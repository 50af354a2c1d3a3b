"""A league's players: their ids, their roster lines, and made-up ones."""
