"""The cards, forms and buttons of character sheets."""
