"""How the archive fails. Each text is a sentence for the operator, and holds no password."""


class ArchiveError(Exception):
    pass


class ArchiveAway(ArchiveError):
    """It cannot be reached, is full or is slow. A write that raised this may still have landed."""


class WrongArchive(ArchiveError):
    """It is not the one that belongs to this Redis, or this release cannot read it."""
