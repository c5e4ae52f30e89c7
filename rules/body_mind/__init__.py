"""Body and Mind: opposed rolls, a ball that passes to whoever was attacked, and traumas that last."""

from rules.body_mind.game import BodyMind

GAME = BodyMind()
