"""Which archive belongs to which Redis.

Both hold one random identity. With any other archive, old races would seem to be gone, and new
ones would be moved to where nobody looks for them.
"""

from typing import TYPE_CHECKING

from spider_race.server.archive.errors import WrongArchive

if TYPE_CHECKING:
    from spider_race.server.archive.database import Archive


def require_own(recorded: str | None, archive: "Archive | None") -> None:
    """Refuse any archive but the one whose identity Redis has `recorded`.

    A Redis that has none recorded goes with no archive, or with one that holds no race yet.
    """
    if archive is None:
        if recorded:
            raise WrongArchive(
                "This Redis keeps its finished races in an archive. Name it with --archive-url."
            )
        return
    identity = archive.identity()
    if recorded and not identity:
        raise WrongArchive(
            f"This Redis keeps its finished races in an archive, but the one at {archive.place} "
            "is empty. Name the right one with --archive-url, or restore a backup."
        )
    if identity and identity != recorded and (recorded or archive.sizes(0).races):
        raise belongs_elsewhere(archive.place)


def belongs_elsewhere(place: str) -> WrongArchive:
    return WrongArchive(
        f"The archive at {place} belongs to another Redis, or to data that this one has lost. "
        "Name another with --archive-url, or restore a backup."
    )
