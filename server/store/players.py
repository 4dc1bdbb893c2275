"""Guests. Of a guest's secrets the store keeps only hashes."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from typing import Final

from pydantic import BaseModel

from spider_race.protocol.refusals import Code, Refused
from spider_race.server.core.career import CAREER_RECORD, LOOKS, Career
from spider_race.server.core.race import Entrant
from spider_race.server.core.times import DAY, HOUR, MINUTE, day_of
from spider_race.server.store import keys, news
from spider_race.server.store.boards import Boards
from spider_race.server.store.database import Database, RedisCommand
from spider_race.server.store.keys import digest

GUEST_KEPT: Final = 90 * DAY
LINK_LASTS: Final = 10 * MINUTE
MOST_DEVICES: Final = 20
_ERASED: Final = ("SET", keys.ERASED, 1, "PX", HOUR)


class Player(BaseModel):
    id: str
    tokens: str = ""
    """The hash of each device's secret, with spaces between."""
    recovery: str = ""
    """The hash of the recovery code."""
    name: str = ""
    program: bool = False
    banned: str = ""
    """Not empty while the operator bans the player."""
    back: str = LOOKS["back"][0]
    felt: str = LOOKS["felt"][0]
    practice: str = ""
    """The room of the latest practice game."""
    career: str = ""
    """A player who has one no longer expires."""

    def read_career(self) -> Career:
        return CAREER_RECORD.load(self.career) if self.career else Career()

    def entrant(self) -> Entrant:
        return Entrant(player=self.id, name=self.name, kind="program" if self.program else "guest")


def career_writes(player: Player, career: Career) -> list[RedisCommand]:
    """The writes that store a career. The caller must check that the player's `tokens` and `career`
    have not changed since they were read."""
    key = keys.player(player.id)
    writes: list[RedisCommand] = [("HSET", key, "career", CAREER_RECORD.dump(career))]
    return writes + [("PERSIST", k) for k in (key, *map(keys.token, player.tokens.split()))]


class Players:
    def __init__(self, database: Database, boards: Boards) -> None:
        self._database, self._redis, self._boards = database, database.redis, boards

    async def sign_in(self, secret: str, new_id: str = "", name: str = "") -> Player | None:
        """The player of a secret. With `new_id`, an unknown secret gets a new one of that name."""
        found = await self._database.run("sign_in", digest(secret), new_id, GUEST_KEPT, name)
        return Player(**dict(zip(found[::2], found[1::2], strict=True))) if found else None

    async def get(self, player: str) -> Player:
        fields = await self._redis.hgetall(keys.player(player))
        if not fields:
            raise Refused(Code.NO_SUCH_PLAYER)
        return Player(**fields)

    async def many(self, players: Sequence[str]) -> list[Player]:
        """Those of the players who still exist."""
        found = await asyncio.gather(*(self._redis.hgetall(keys.player(p)) for p in players))
        return [Player(**fields) for fields in found if fields]

    async def names(self, players: Iterable[str]) -> dict[str, str]:
        """The names of those who still exist."""
        asked = (self._redis.hmget(keys.player(player), "id", "name") for player in set(players))
        return {player: name or "" for player, name in await asyncio.gather(*asked) if player}

    async def everyone(self) -> AsyncIterator[Player]:
        async for found in self._database.scan(keys.player("*")):
            for player in await self.many([key.removeprefix(keys.player("")) for key in found]):
                yield player

    async def edit(self, player: str, fields: Mapping[str, str | int]) -> None:
        await self._edit(player, fields, [])

    async def rename(self, player: str, name: str) -> None:
        """The player's sockets on every node read the player again."""
        erased = [_ERASED] if await self._redis.hget(keys.player(player), "name") else []
        await self._edit(player, {"name": name}, [*erased, news.publish("player", player)])

    async def ban(self, player: str) -> None:
        removal = await self._boards.removal(player, day_of(self._database.now()))
        await self._edit(player, {"banned": 1}, [*removal, news.publish("player", player)])

    async def _edit(
        self, player: str, fields: Mapping[str, str | int], further: list[RedisCommand]
    ) -> None:
        key = keys.player(player)
        writes: list[RedisCommand] = [("HSET", key, *pair) for pair in fields.items()]
        if not await self._database.write_if([(key, "id", player)], writes + further):
            raise Refused(Code.NO_SUCH_PLAYER)

    async def swap_practice(self, player: str, room_id: str) -> str:
        """Make a room the player's latest practice, and return the one before."""
        key = keys.player(player)
        while True:
            before = (await self.get(player)).practice
            checks = [(key, "id", player), (key, "practice", before)]
            if await self._database.write_if(checks, [("HSET", key, "practice", room_id)]):
                return before

    async def offer_link(self, player: str, code: str) -> None:
        await self._redis.set(keys.device_link(digest(code)), player, px=LINK_LASTS)

    async def linked(self, code: str, *, use_up: bool) -> str | None:
        """The player whom a device link carries."""
        read = self._redis.getdel if use_up else self._redis.get
        player: str | None = await read(keys.device_link(digest(code)))
        return player

    async def offer_download(self, player: str, code: str) -> None:
        await self._redis.set(keys.download(digest(code)), player, px=LINK_LASTS)

    async def downloader(self, code: str) -> str | None:
        """The player whose data a download link gives."""
        player: str | None = await self._redis.get(keys.download(digest(code)))
        return player

    async def set_recovery(self, player_id: str, code: str) -> None:
        """The code must outlast any absence, so its player is kept for good."""
        key = keys.player(player_id)
        while True:
            player = await self.get(player_id)
            writes = career_writes(player, player.read_career())
            writes += [("DEL", keys.recovery(player.recovery))]
            writes += [("SET", keys.recovery(digest(code)), player_id)]
            writes += [("HSET", key, "recovery", digest(code))]
            checks = [(key, f, getattr(player, f)) for f in ("id", "tokens", "career", "recovery")]
            if await self._database.write_if(checks, writes):
                return

    async def recovered(self, code: str) -> str | None:
        player: str | None = await self._redis.get(keys.recovery(digest(code)))
        return player

    async def adopt(self, secret: str, player_id: str) -> Player:
        """Make `secret` sign in as this player."""
        token, key = digest(secret), keys.player(player_id)
        while True:
            player = await self.get(player_id)
            tokens = [*(other for other in player.tokens.split() if other != token), token]
            expiry = () if player.career else ("PX", GUEST_KEPT)
            commands: list[RedisCommand] = [
                ("SET", keys.token(token), player_id, *expiry),
                ("HSET", key, "tokens", " ".join(tokens[-MOST_DEVICES:])),
            ]
            commands += [("DEL", old) for old in await self._own(player, tokens[:-MOST_DEVICES])]
            checks = [(key, "tokens", player.tokens), (key, "career", player.career)]
            if await self._database.write_if(checks, commands):
                return player

    async def delete(self, player: Player) -> None:
        own = await self._own(player, player.tokens.split())
        own += [key(player.id) for key in (keys.player, keys.named_in, keys.my_rooms)]
        writes = await self._boards.removal(player.id, day_of(self._database.now()))
        writes += [("DEL", keys.recovery(player.recovery), *own), _ERASED]
        writes.append(("SADD", keys.FORGOTTEN, player.id))
        await self._database.write_if([], [*writes, news.publish("player", player.id)])

    async def _own(self, player: Player, tokens: list[str]) -> list[str]:
        """The keys of the tokens that still belong to this player, and have not moved to
        another."""
        token_keys = [keys.token(token) for token in tokens]
        owners = await asyncio.gather(*map(self._redis.get, token_keys))
        return [key for key, owner in zip(token_keys, owners, strict=True) if owner == player.id]
