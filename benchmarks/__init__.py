"""Scripts that measure speed and memory. Run one as `python -m benchmarks.NAME`."""
