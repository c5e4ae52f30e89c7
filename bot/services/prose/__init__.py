"""Posts, and rolls outside the rules."""
