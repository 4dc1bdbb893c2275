"""Asks Redis Sentinel which server is the primary."""

import asyncio
from typing import Any, Final, NamedTuple
from urllib.parse import unquote, urlsplit

from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from spider_race.server.store.errors import StoreError

_PORT: Final = 26379
_LONGEST_SECONDS: Final = 1.0
"""All are asked, so one that is away must not take long to give up on."""


class NamedPrimary(NamedTuple):
    url: str
    has_replicas: bool


def names_sentinels(url: str) -> bool:
    return url.lower().startswith(("redis+sentinel://", "rediss+sentinel://"))


def moved_to(url: str, host: str, port: int | str) -> str:
    """The same user, password, database and options, at another address."""
    parts = urlsplit(url)
    login, at, _ = parts.netloc.rpartition("@")
    host = f"[{host}]" if ":" in host else host
    return parts._replace(netloc=f"{login}{at}{host}:{port}").geturl()


class Sentinels:
    def __init__(self, url: str, timeout: float) -> None:
        """`redis+sentinel://[USER:PASSWORD@]HOST[:PORT],.../NAME[/DATABASE][?OPTIONS]`

        The login is Redis's. The Sentinels' own are the options `sentinel_username` and
        `sentinel_password`. Raises `ValueError`.
        """
        scheme, _, rest = url.partition("://")
        rest, _, query = rest.partition("?")
        authority, _, path = rest.partition("/")
        login, at, hosts = authority.rpartition("@")
        name, _, database = path.partition("/")
        places = [urlsplit(f"//{host.strip()}") for host in hosts.split(",")]
        if not name or not all(place.hostname for place in places):
            raise ValueError("A Sentinel URL needs hosts and the primary's name.")
        self._name = unquote(name)
        self._addresses = [(place.hostname or "", place.port or _PORT) for place in places]
        scheme = scheme.lower().removesuffix("+sentinel")
        seconds = min(timeout, _LONGEST_SECONDS)
        self._options: dict[str, Any] = {
            "socket_timeout": seconds,
            "socket_connect_timeout": seconds,
            "retry": Retry(NoBackoff(), 0),
            "protocol": 2,
            "driver_info": None,
        }
        for_redis = []
        for option in query.split("&"):
            key, _, value = option.partition("=")
            if key in ("sentinel_username", "sentinel_password"):
                self._options[key.removeprefix("sentinel_")] = unquote(value)
                continue
            for_redis.append(option)
            if key.startswith("ssl_"):
                self._options[key] = unquote(value)
        self._options["ssl"] = scheme == "rediss"
        self.pattern = f"{scheme}://{login}{at}primary/{database}?{'&'.join(for_redis)}"
        """The primary's URL, but for its address."""

    async def primary(self) -> NamedPrimary:
        """All are asked, because only the one that leads a failover knows of it at first."""
        group: Any = Sentinel(self._addresses, sentinel_kwargs=self._options)
        answers = await asyncio.gather(*map(self._ask, group.sentinels))
        states = [answer for answer in answers if isinstance(answer, dict)]
        if not states:
            raise StoreError(f"No Sentinel names a primary {self._name!r}: {answers[0]}")
        # The leader goes on naming the old primary for a second after the others know the new one.
        leaving = {(s["ip"], s["port"]) for s in states if "failover_in_progress" in s["flags"]}
        newest = max(states, key=lambda s: (s["config-epoch"], (s["ip"], s["port"]) not in leaving))
        if (newest["ip"], newest["port"]) in leaving:
            raise StoreError("Sentinel is choosing a new primary.")
        if not group.check_master_state(newest, self._name):
            raise StoreError("Sentinel takes the primary for down.")
        return NamedPrimary(
            moved_to(self.pattern, newest["ip"], newest["port"]), newest["num-slaves"] > 0
        )

    async def _ask(self, sentinel: Any) -> Any:
        try:
            async with sentinel:
                return await sentinel.sentinel_master(self._name)
        except (RedisError, OSError) as error:
            return error
