"""Cards, buttons, pickers and forms."""
