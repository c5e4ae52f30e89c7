"""Zoom: a game of committed dice, played at three levels of detail."""

from rules.zoom.game import ZoomGame

GAME = ZoomGame()
