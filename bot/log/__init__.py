"""A session's log: its format, how it is written, what it folds to, and how it is checked."""
