"""Nodes' leases. A node that stops renewing its own is taken for dead."""

from spider_race.server.store import keys, news
from spider_race.server.store.database import LONGEST_KEPT, Database


class Leases:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def renew(self, node: str, lease_ms: int) -> bool:
        """Says whether the node still had its lease. As a write, it is also the test of health."""
        run, own = self._database.run_timed, self._database.for_lease
        _, held = await run("renew_lease", node, lease_ms, LONGEST_KEPT, on=own)
        await self._database.primary.count_replicas(own)
        return bool(held)

    async def shorten(self, node: str, lease_ms: int) -> None:
        until = self._database.now() + lease_ms
        await self._database.redis.zadd(keys.NODES, {node: until}, xx=True)

    async def test_write(self) -> None:
        """A write that changes nothing. PING would succeed on a Redis that is full."""
        await self._database.for_lease.set(keys.FORMAT_KEY, keys.FORMAT, nx=True)

    async def listen(self, listener: news.Listener) -> None:
        await news.listen(self._database, listener)
