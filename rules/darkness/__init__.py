"""Darkness: a play-by-chat community's house rules for World of Darkness free play."""

from rules.darkness.game import Darkness

GAME = Darkness()
