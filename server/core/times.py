"""Times are milliseconds since 1970 on the game's clock, and days are UTC, as `2027-01-31`."""

from datetime import UTC, date, datetime, timedelta
from typing import Final

SECOND: Final = 1000
MINUTE: Final = 60 * SECOND
HOUR: Final = 60 * MINUTE
DAY: Final = 24 * HOUR
FOREVER: Final = 253_402_300_799_000
"""The last second of the year 9999, which every client can still turn into a date."""


def day_of(now: int) -> str:
    return datetime.fromtimestamp(now // SECOND, UTC).date().isoformat()


def day_before(day: str, days: int = 1) -> str:
    return (date.fromisoformat(day) - timedelta(days)).isoformat()


def end_of(day: str) -> int:
    return int(datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()) * SECOND + DAY
