"""The rules of every game: pure functions over frozen records."""
