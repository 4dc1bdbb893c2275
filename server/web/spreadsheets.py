"""Results and totals as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Final

from spider_race.protocol.views import Named, Result, Total

RESULT_COLUMNS: Final = (
    *("place", "name", "tag", "kind", "status"),
    *("runs", "face_down", "score", "moves", "time_ms"),
)
TOTAL_COLUMNS: Final = ("name", "tag", "points", "races", "wins")
_VALUE: Final = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\W\d]*\d", re.IGNORECASE
)


def result_csv(result: Result) -> bytes:
    return _csv(RESULT_COLUMNS, result.players)


def totals_csv(totals: list[Total]) -> bytes:
    return _csv(TOTAL_COLUMNS, totals)


def _csv(columns: Sequence[str], rows: Iterable[Named]) -> bytes:
    text = io.StringIO()
    # Quotes keep a name whole where a spreadsheet splits cells at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    writer.writerows([_cell(getattr(row, column)) for column in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8.


def _cell(value: str | int) -> str | int:
    """An apostrophe keeps text from being run as a formula, or read as a number, date or truth."""
    if isinstance(value, int):
        return value
    return value if value[:1].isalpha() and not _VALUE.fullmatch(value) else f"'{value}"
