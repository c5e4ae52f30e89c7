"""Who is asking, and where."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Actor:
    guild: int
    channel: int
    user: int
    name: str
    source: int
    """The id of the interaction or message. It is applied once, and it salts the dice."""
    roles: Mapping[int, str] = field(default_factory=dict)
    admin: bool = False
