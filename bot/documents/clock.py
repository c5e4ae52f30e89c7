"""Dates and times in words, in a server's language and time zone."""

from dataclasses import dataclass
from datetime import datetime, tzinfo

from bot.locales import Language, message


@dataclass(frozen=True, slots=True)
class Clock:
    language: Language
    zone: tzinfo

    def time(self, moment: datetime, *, seconds: bool = False) -> str:
        return moment.astimezone(self.zone).strftime("%H:%M:%S" if seconds else "%H:%M")

    def date(self, moment: datetime) -> str:
        local = moment.astimezone(self.zone)
        # The year goes as text, or it would get a thousands separator.
        parts: dict[str, int | str] = {"day": local.day, "month": local.month, "year": str(local.year)}
        return message(self.language, "document-date", parts)

    def day(self, moment: datetime) -> str:
        weekday = moment.astimezone(self.zone).isoweekday()
        return message(self.language, "document-day", {"weekday": weekday, "date": self.date(moment)})

    def moment(self, moment: datetime) -> str:
        return f"{self.date(moment)}, {self.time(moment)}"

    def period(self, first: datetime, last: datetime) -> str:
        return " – ".join(dict.fromkeys((self.date(first), self.date(last))))
