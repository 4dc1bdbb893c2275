"""What the operator can do to players, results and rooms. Running nodes hear of it at once."""

from contextlib import suppress

from spider_race.engine.notation import as_typed
from spider_race.protocol.refusals import Code, Refused
from spider_race.protocol.text import clean_name, read_code
from spider_race.server.core.commands import Close, Command, Leave, Rename
from spider_race.server.core.starting import day_of
from spider_race.server.settings import Settings
from spider_race.server.store.boards import removal_commands
from spider_race.server.store.players import Player
from spider_race.server.store.store import Store


class Moderation:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._quick_wait_ms = round(settings.quick_wait_seconds * 1000)

    async def find(self, text: str) -> list[Player]:
        """The players whose name holds the text, or whose id or tag starts with it."""
        wanted = as_typed(text).removeprefix("#")
        found = {
            player.id: player
            async for player in self._store.players.everyone()
            if wanted in as_typed(player.entrant().name) or player.id.startswith(wanted)
        }
        return sorted(found.values(), key=lambda player: (player.name, player.id))

    async def rename(self, player: str, name: str) -> None:
        name = clean_name(name)
        await self._store.players.edit(player, {"name": name}, announce=True)
        await self._in_their_rooms(player, Rename(player, name, by_operator=True))

    async def ban(self, player: str) -> None:
        store = self._store
        removal = removal_commands(player, day_of(store.now()))
        await store.players.edit(player, {"banned": 1}, announce=True, extras=removal)
        await self._in_their_rooms(player, Leave(player))

    async def unban(self, player: str) -> None:
        await self._store.players.edit(player, {"banned": ""})

    async def strike(self, race: str) -> None:
        await self._store.results.strike(race)

    async def close(self, typed_code: str) -> None:
        code = await self._store.rooms.resolve(read_code(typed_code))
        if code is None:
            raise Refused(Code.NO_SUCH_ROOM)
        await self._change(code, Close())

    async def _in_their_rooms(self, player: str, command: Command) -> None:
        for code in await self._store.players.rooms(player):
            with suppress(Refused):  # The room has expired.
                await self._change(code, command)

    async def _change(self, code: str, command: Command) -> None:
        rooms = self._store.rooms
        await rooms.change(code, [command], node="admin", quick_wait_ms=self._quick_wait_ms)
