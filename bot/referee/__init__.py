"""Plays case files, which are short games with given dice, through the same rules as the bot."""
