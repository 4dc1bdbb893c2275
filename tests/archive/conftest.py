import pytest

from spider_race.server.archive.queries import Archive
from tests.archive.races import IDENTITY


@pytest.fixture
def archive(archive_url):
    with Archive(archive_url) as opened:
        opened.claim(IDENTITY)
        yield opened
