"""Running the bot for real: its configuration, its logs, its health and its end."""
