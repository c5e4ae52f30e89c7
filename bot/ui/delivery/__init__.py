"""Getting committed cards into Discord, whatever stands in the way."""
