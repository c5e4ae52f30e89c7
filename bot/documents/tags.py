"""Discord's tags (mentions, custom emoji, times) as the words that its readers saw."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bot.documents.clock import Clock
from bot.locales import message

TAG = re.compile(
    r"<(?P<sign>@&|@!?|#)(?P<id>[0-9]{1,20})>"
    r"|<a?(?P<emoji>:\w{1,32}:)[0-9]{1,20}>"
    r"|<(?P<command>/[\w -]{1,98}):[0-9]{1,20}>"
    r"|<t:(?P<seconds>-?[0-9]{1,17})(?::(?P<style>[tTdDfFsSR]))?>"
)
_NAMELESS = {
    "@": "document-someone",
    "@!": "document-someone",
    "@&": "document-role",
    "#": "document-channel",
}


@dataclass(frozen=True, slots=True)
class Tags:
    clock: Clock
    names: Mapping[str, str] = field(default_factory=dict)
    """People, roles and channels, by Discord id."""

    def words(self, tag: re.Match[str]) -> str:
        if sign := tag["sign"]:
            return sign[0] + (self.names.get(tag["id"]) or message(self.clock.language, _NAMELESS[sign]))
        if tag["seconds"]:
            try:
                return self._time(datetime.fromtimestamp(int(tag["seconds"]), UTC), tag["style"])
            except (OverflowError, ValueError, OSError):
                return tag[0]
        return tag["emoji"] or tag["command"]

    def _time(self, moment: datetime, style: str | None) -> str:
        match style:
            case "t" | "T":
                return self.clock.time(moment, seconds=style == "T")
            case "d" | "D":
                return self.clock.date(moment)
            case "F":
                return f"{self.clock.day(moment)}, {self.clock.time(moment)}"
            case _:
                # Also for a relative time: "in two hours" would be false on paper.
                return self.clock.moment(moment)
