"""Pub/sub: what nodes tell each other. Messages can be lost, so each is an absolute value."""

import asyncio
import math
from collections.abc import Iterator
from typing import Literal, Protocol

import msgpack
from redis.exceptions import ConnectionError as RedisConnectionError

from spider_race.server.store import keys
from spider_race.server.store.database import Database, RedisCommand
from spider_race.server.store.lanes import new_connection

Kind = Literal["room", "said", "lobby", "board", "player"]
StoredAction = tuple[str, int, int, int]
"""Its race, seat, number and log entry."""


class Listener(Protocol):
    def subscribed(self) -> None:
        """Nothing is missed from here on. Whatever came before must be read again."""

    def actions_stored(self, at: int, actions: Iterator[StoredAction]) -> None: ...

    def news(self, kind: str, subject: str, body: bytes) -> None: ...


def publish(kind: Kind, subject: str = "-", body: str = "") -> RedisCommand:
    return ("PUBLISH", keys.NEWS_CHANNEL, f"{kind} {subject} {body}")


async def listen(database: Database, listener: Listener) -> None:
    """Pass on messages until the subscription fails, which raises a `StoreError`."""
    connection = new_connection(database.url, database.timeout, decode=False)
    heard = True

    async def ping() -> None:
        # A silent subscription looks the same as a dead one, until it is asked.
        nonlocal heard
        while heard:
            heard = False
            await connection.send_command("PING")
            await asyncio.sleep(database.timeout)
        raise RedisConnectionError("The subscription went silent.")

    async def read() -> None:
        nonlocal heard
        while True:
            kind, channel, *rest = await connection.read_response(timeout=math.inf)
            heard = True
            if kind == b"message":
                _pass_on(listener, channel, rest[0])
            elif kind == b"subscribe" and rest[0] == 2:
                listener.subscribed()

    await connection.send_command("SUBSCRIBE", keys.ACTIONS_CHANNEL, keys.NEWS_CHANNEL)
    tasks = [asyncio.create_task(read()), asyncio.create_task(ping())]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        await connection.disconnect(nowait=True)


def _pass_on(listener: Listener, channel: bytes, message: bytes) -> None:
    if channel.decode() == keys.NEWS_CHANNEL:
        kind, subject, body = message.split(b" ", 2)
        listener.news(kind.decode(), subject.decode(), body)
        return
    at, failed, (races, seats, _, numbers, entries) = msgpack.unpackb(message)
    actions: Iterator[StoredAction] = zip(races, seats, numbers, entries, strict=True)
    if failed:
        skipped = set(failed)
        actions = (action for index, action in enumerate(actions) if index not in skipped)
    listener.actions_stored(at, actions)
