"""A session's life, and the moves made in it."""
