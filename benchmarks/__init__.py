"""Scripts that measure realism, speed and memory. `python -m benchmarks` prints the tables of docs/figures.md."""
