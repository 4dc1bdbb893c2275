"""Transactions on an archive whose tables are up to date, failing with the archive's own errors."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files

from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from spider_race.server.archive.dialects import Dialect
from spider_race.server.archive.errors import ArchiveAway, WrongArchive
from spider_race.server.archive.schema import REVISION


class Transactions:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._migrated = False
        self._migrating = threading.Lock()

    @contextmanager
    def begin(self, *, writes: bool = False) -> Iterator[Connection]:
        """Commits if the block ends without an error. The first makes or migrates the tables."""
        if not self._migrated:
            with self._migrating:
                self._migrate()
                self._migrated = True
        with self._begin(writes=writes) as connection:
            yield connection

    @contextmanager
    def _begin(self, *, writes: bool) -> Iterator[Connection]:
        try:
            try:
                connection = self._dialect.engine.connect()
            except OSError as error:
                raise self._away(error.strerror) from None
            with connection, connection.begin():
                self._dialect.begin(connection, writes=writes)
                yield connection
        except SQLAlchemyError as error:
            raise self._away(error.orig if isinstance(error, DBAPIError) else error) from None

    def _away(self, cause: object) -> ArchiveAway:
        reason = str(cause).strip().partition("\n")[0].rstrip(".")
        return ArchiveAway(f"Cannot use the archive at {self._dialect.place}: {reason}.")

    def _migrate(self) -> None:
        with self._begin(writes=False) as connection:
            revision = _revision(connection)
        if revision == REVISION:
            return
        if revision and not known_revision(revision):
            raise WrongArchive(
                f"A newer release of Spider Race, or another program, made the tables at "
                f"{self._dialect.place}."
            )
        # Alembic is slow to import, and needed once in an archive's life.
        from alembic import command
        from alembic.config import Config

        with self._begin(writes=True) as connection:
            config = Config(attributes={"connection": connection})
            scripts = str(files(__package__) / "migrations")
            config.set_main_option("script_location", scripts.replace("%", "%%"))
            command.upgrade(config, REVISION)


def known_revision(revision: str) -> bool:
    """Revisions are numbered from 1."""
    return revision.isdecimal() and int(revision) <= int(REVISION)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()
