import time
from contextlib import AsyncExitStack, ExitStack

import pytest

from spider_race.protocol.client import Client
from spider_race.server.archive.address import archive_in
from spider_race.server.hosting.private_redis import private_redis
from tests.postgres import postgres, programs
from tests.servers import serving

# A busy test machine must not look like an outage.
PATIENT = {"redis_timeout_seconds": 10, "lease_seconds": 30, "unprompted_pars_per_minute": 10_000}


@pytest.fixture(autouse=True)
def clear_of_midnight():
    """The daily deal and today's board change at midnight UTC, so no test starts just before it."""
    while (time.time() + 60) % 86_400 < 62:
        time.sleep(1)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A node that tests share."""
    folder = tmp_path_factory.mktemp("server")
    with (
        private_redis(folder / "data") as url,
        serving(url, folder, quick_wait_seconds=1, **PATIENT) as node,
    ):
        yield node


@pytest.fixture(scope="session")
def second_node(server, tmp_path_factory):
    """Another node on the same stores."""
    folder = tmp_path_factory.mktemp("second")
    settings = {"archive_url": server.archive_url, "quick_wait_seconds": 1, **PATIENT}
    with serving(server.redis_url, folder, **settings) as node:
        yield node


@pytest.fixture
def own_server(tmp_path):
    """Starts nodes with any settings, on a Redis that only this test uses."""
    with ExitStack() as stack:
        url = stack.enter_context(private_redis(tmp_path / "data"))

        def start(redis_url=url, **settings):
            return stack.enter_context(serving(redis_url, tmp_path, **PATIENT | settings))

        start.redis_url, start.archive_url = url, archive_in(tmp_path)
        yield start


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
async def guest(request):
    """Connects Python clients, by default to `server`, and closes them afterwards."""
    async with AsyncExitStack() as stack:

        async def connect(name=None, on=None, **how):
            url = (on or request.getfixturevalue("server")).url
            return await stack.enter_async_context(Client.connect(url, name=name, **how))

        yield connect
