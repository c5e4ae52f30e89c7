"""Slash commands. Each module here is loaded at start, and adds its own in `setup(bot)`."""
