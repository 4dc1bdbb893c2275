"""What has happened, as clients read it: always from the archive.

A read first sends anything that it needs from the outbox, so it finds a race from the moment of its
end. While the archive is away, every read raises `Refused`.
"""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.server.archive.replay import PackedReplay
from spider_race.server.core.history import HistoryLine, Position
from spider_race.server.core.log import TimedActions
from spider_race.server.store import keys
from spider_race.server.store.archive_link import ArchiveLink
from spider_race.server.store.database import Database
from spider_race.server.store.outbox import Outbox
from spider_race.server.store.results import RecordedRace, Recorder


class Past:
    def __init__(
        self, database: Database, archive: ArchiveLink, recorder: Recorder, outbox: Outbox
    ) -> None:
        self._redis, self._now, self._timeout = (
            database.redis,
            database.now,
            database.primary.timeout,
        )
        self._archive, self._recorder, self._outbox = archive, recorder, outbox

    async def race(self, race: str) -> RecordedRace:
        await self._wait_for(self._outbox.send_race(race))
        fields = await self._archive.read(lambda archive: archive.result(race, self._now()))
        if fields is None:
            raise Refused(Code.NO_SUCH_RACE)
        return RecordedRace.of(fields)

    async def recorded(self, race: str) -> RecordedRace:
        """The race for work on careers and leaderboards, which goes on while the archive is away.

        It is the one read that uses the copy in Redis, while there is one.
        """
        queued = await self._recorder.record(race)
        return RecordedRace.of(queued) if queued else await self.race(race)

    async def is_struck(self, race: str) -> bool:
        """This mark is in Redis, because it must change in one write with the leaderboards."""
        return bool(await self._redis.hexists(keys.STRUCK, race))

    async def replay(self, race: str) -> PackedReplay:
        await self._wait_for(self._outbox.send_race(race))
        replay = await self._archive.read(lambda archive: archive.replay(race, self._now()))
        if replay is None:
            raise Refused(Code.REPLAY_EXPIRED)
        return replay

    async def actions(self, race: str, seat: int) -> TimedActions:
        return (await self.replay(race))[seat]

    async def analysis(self, race: str, name: str) -> str | None:
        """A review or par that was kept with a race, or None if it has to be worked out."""
        return await self._archive.read(lambda archive: archive.analysis(race, name, self._now()))

    async def keep_analysis(self, race: str, name: str, text: str) -> None:
        """If the archive is away it is not kept, and is worked out again for whoever asks next."""
        with suppress(Refused):
            await self._wait_for(
                self._archive.write(
                    lambda archive, identity: archive.add_analysis(identity, race, name, text)
                )
            )

    async def history(self, player: str, before: Position | None, count: int) -> list[HistoryLine]:
        """A player's games, newest first."""
        await self._wait_for(self._outbox.send_races_of(player))
        return await self._archive.read(lambda archive: archive.history(player, before, count))

    async def series(self, series_id: str) -> str | None:
        await self._wait_for(self._outbox.send_series(series_id))
        return await self._archive.read(lambda archive: archive.series(series_id))

    async def _wait_for(self, write: Awaitable[None]) -> None:
        """A write to the archive may take longer than a client should be kept waiting."""
        try:
            async with asyncio.timeout(self._timeout):
                await write
        except TimeoutError:
            raise Refused(Reason.ARCHIVE_AWAY) from None
