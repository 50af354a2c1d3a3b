"""Facts laid out for showing: scoreboards, grids, plots, pictures and text exports. No queries."""
