"""Dungeon: heroes against the Shadow Lord and his minions, on a grid."""

from rules.dungeon.game import Dungeon

GAME = Dungeon()
