import pytest

from spider_race.server.archive.address import archive_in
from spider_race.server.archive.database import Archive
from tests.archive.races import IDENTITY
from tests.postgres import postgres, programs


@pytest.fixture(scope="session")
def postgresql():
    if not programs():
        pytest.skip("PostgreSQL is not installed.")
    with postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def archive_url(request, tmp_path):
    """An empty archive of each kind."""
    if request.param == "sqlite":
        return archive_in(tmp_path)
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture
def archive(archive_url):
    with Archive(archive_url) as opened:
        opened.claim(IDENTITY)
        yield opened
