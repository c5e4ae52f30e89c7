"""What the bot does, with no Discord in it. Every permission is checked here."""
