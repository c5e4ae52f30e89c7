"""Each figure beside its peer, in one run: `uv run python -m benchmarks`."""
