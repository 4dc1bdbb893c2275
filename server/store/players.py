"""Guests. Of a guest's secret the store keeps only a hash."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Final

from pydantic import BaseModel

from spider_race.protocol.model import Suits
from spider_race.protocol.refusals import Code, Refused
from spider_race.server.core.career import CAREER_RECORD, LOOKS, Career
from spider_race.server.core.room import DAY, FORMER_PLAYER, MINUTE, Entrant
from spider_race.server.store import keys, news
from spider_race.server.store.database import Database, RedisCommand

GUEST_KEPT: Final = 90 * DAY
LINK_LASTS: Final = 10 * MINUTE
MOST_DEVICES: Final = 20
UNNAMED: Final = "Guest"


class Player(BaseModel):
    id: str
    tokens: str = ""
    """The hash of each device's secret, with spaces between."""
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
        return CAREER_RECORD.validate_json(self.career) if self.career else Career()

    def entrant(self, suits: Suits | None = None) -> Entrant:
        return Entrant(
            player=self.id,
            name=self.name or UNNAMED,
            kind="program" if self.program else "guest",
            level=self.read_career().level(suits) if suits else None,
        )


def digest(secret: str) -> str:
    """A fast hash is enough: the secrets are long and random."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._redis = database.redis

    async def sign_in(self, secret: str, new_id: str = "") -> Player | None:
        """The player of a secret. With `new_id`, an unknown secret gets a new one."""
        found = await self._database.run("sign_in", digest(secret), new_id, GUEST_KEPT)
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

    async def names(self, players: Sequence[str]) -> list[str]:
        asked = (self._redis.hmget(keys.player(player), "id", "name") for player in players)
        found = await asyncio.gather(*asked)
        return [(name or UNNAMED) if exists else FORMER_PLAYER for exists, name in found]

    async def everyone(self) -> AsyncIterator[Player]:
        cursor = None
        while cursor != 0:
            cursor, found = await self._redis.scan(cursor or 0, keys.player("*"), count=1000)
            for player in await self.many([key.removeprefix(keys.player("")) for key in found]):
                yield player

    async def edit(
        self,
        player: str,
        fields: Mapping[str, str | int],
        *,
        announce: bool = False,
        extras: Sequence[RedisCommand] = (),
    ) -> None:
        """With `announce`, the player's sockets on every node read the player again."""
        key = keys.player(player)
        commands: list[RedisCommand] = [("HSET", key, *pair) for pair in fields.items()]
        commands += extras
        if announce:
            commands.append(news.publish("player", player))
        if not await self._database.write_if([(key, "id", player)], commands):
            raise Refused(Code.NO_SUCH_PLAYER)

    async def swap_practice(self, player: str, code: str) -> str:
        """Make a room the player's latest practice, and return the one before."""
        key = keys.player(player)
        while True:
            before = (await self.get(player)).practice
            checks = [(key, "id", player), (key, "practice", before)]
            if await self._database.write_if(checks, [("HSET", key, "practice", code)]):
                return before

    async def rooms(self, player: str) -> list[str]:
        codes: list[str] = await self._redis.zrange(keys.visits(player), 0, -1, desc=True)
        return codes

    async def offer_link(self, player: str, code: str) -> None:
        await self._redis.set(keys.device_link(digest(code)), player, px=LINK_LASTS)

    async def adopt(self, secret: str, code: str) -> Player:
        """Make `secret` open the player of a device link, which is used up."""
        player_id = await self._redis.getdel(keys.device_link(digest(code)))
        if not player_id:
            raise Refused(Code.NO_SUCH_LINK)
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

    async def delete(self, player: Player, extras: Sequence[RedisCommand]) -> None:
        own = await self._own(player, player.tokens.split())
        forget = ("DEL", keys.player(player.id), keys.visits(player.id), *own)
        await self._database.write_if([], [forget, *extras, news.publish("player", player.id)])

    async def _own(self, player: Player, tokens: list[str]) -> list[str]:
        """The keys of those tokens that still open this player, and not one adopted since."""
        token_keys = [keys.token(token) for token in tokens]
        owners = await asyncio.gather(*map(self._redis.get, token_keys))
        return [key for key, owner in zip(token_keys, owners, strict=True) if owner == player.id]

    async def tally(self, what: str, who: str, period_ms: int, add: int = 1) -> int:
        """Add to a count that starts again after its period."""
        key = keys.tally(what, digest(who)[:20])
        if not add:
            return int(await self._redis.get(key) or 0)
        count, _ = await asyncio.gather(
            self._redis.incrby(key, add), self._redis.pexpire(key, period_ms, nx=True)
        )
        return int(count)
