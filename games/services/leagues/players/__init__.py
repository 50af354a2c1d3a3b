"""What changes a league's players: edits, trades and offseasons."""
