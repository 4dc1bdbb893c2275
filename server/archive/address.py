"""The URL of an archive, as an operator writes it."""

from pathlib import Path
from typing import Final
from urllib.parse import quote, unquote

_SQLITE: Final = "sqlite:///"


def archive_in(data_dir: Path) -> str:
    """The URL of the SQLite archive in a data folder."""
    return _SQLITE + quote(str(data_dir.absolute() / "archive.sqlite3"))


def parse_archive_url(text: str) -> str:
    """The URL with its scheme in one spelling. Raises `ValueError`, which never quotes it."""
    scheme, separator, rest = text.strip().partition("://")
    database = scheme.lower().partition("+")[0] if separator else ""
    if database in ("postgres", "postgresql"):
        return f"postgresql://{rest}"
    if database == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
        return f"sqlite://{rest}"
    raise ValueError(
        "An archive's URL is postgresql://USER:PASSWORD@HOST/DATABASE or sqlite:///FILE."
    )


def sqlite_file(url: str) -> Path | None:
    """The file that a URL from `parse_archive_url` names, unless it names a server."""
    return (
        Path(unquote(url.removeprefix(_SQLITE))).expanduser() if url.startswith(_SQLITE) else None
    )
