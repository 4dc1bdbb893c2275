"""Redis as Compose runs it: alone, or with the replicas and Sentinels of `deploy/failover`."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from benchmarks.faults.program import ROOT, Program, until
from spider_race.server.hosting.redis_program import find_program

DEPLOY = ROOT / "deploy"
GROUP = "spider"
# Like containers, all use one port, each on its own address. No outgoing socket has one of these
# addresses, so none can take the port while its owner is down.
HOSTS = ("127.0.2.101", "127.0.2.102", "127.0.2.103")
SENTINEL_HOSTS = ("127.0.2.111", "127.0.2.112", "127.0.2.113")


@dataclass
class Member:
    host: str
    port: int
    program: Program

    def ask(self, *command: str, seconds: float = 1) -> Any:
        """Its reply, or nothing if it gives none."""
        with (
            suppress(RedisError),
            Redis(
                self.host,
                self.port,
                protocol=2,
                decode_responses=True,
                socket_timeout=seconds,
                retry=Retry(NoBackoff(), 0),
            ) as client,
        ):
            return client.execute_command(*command)


class Redises:
    def __init__(self, folder: Path, port: int, *, replicated: bool) -> None:
        self._folder, self._port = folder, port
        self.url = f"redis://{HOSTS[0]}:{port}"
        self.sentinels: list[Member] = []
        if not replicated:
            self.members = [self._member("redis", HOSTS[0], DEPLOY / "redis.conf")]
            return
        files = ("primary.conf", "replica.conf", "replica.conf")
        self.members = [
            self._member("redis", host, DEPLOY / "failover" / file, "--replica-announce-ip", host)
            for host, file in zip(HOSTS, files, strict=True)
        ]
        files = ("sentinel.conf", "sentinel.conf", "third-sentinel.conf")
        self.sentinels = [
            self._member("sentinel", host, DEPLOY / "failover" / file, "--sentinel")
            for host, file in zip(SENTINEL_HOSTS, files, strict=True)
        ]
        self.url = f"redis+sentinel://{','.join(f'{h}:{port}' for h in SENTINEL_HOSTS)}/{GROUP}"

    def _member(self, kind: str, host: str, file: Path, *flags: str) -> Member:
        """Only addresses and paths differ from the deployment."""
        home = self._folder / f"{kind}-{host}"
        home.mkdir()
        text = file.read_text().replace("172.29.77.10 6379", f"{HOSTS[0]} {self._port}")
        text = text.replace("/etc/redis/redis.conf", f'"{DEPLOY / "redis.conf"}"')
        text += f"sentinel announce-ip {host}\n" if kind == "sentinel" else ""
        (home / "member.conf").write_text(text)
        place = ["--bind", host, "--port", str(self._port), "--dir", str(home)]
        command = [find_program(), str(home / "member.conf"), *place, *flags]
        ready = "+monitor" if kind == "sentinel" else "Ready to accept connections"
        return Member(host, self._port, Program(command, {"LC_ALL": "C"}, home / "log", ready))

    async def start(self) -> None:
        for member in self.members:
            await member.program.start()
        if self.sentinels:
            # A Sentinel learns of replicas from the primary, and asks again only after 10 s.
            await until(lambda: self._online(self.members[0]), "the replicas")
            for sentinel in self.sentinels:
                await sentinel.program.start()
            await self.until_steady()

    async def stop(self) -> None:
        for member in (*self.sentinels, *self.members):
            await member.program.stop()

    def primary(self) -> Member:
        """Whom the first Sentinel takes for it."""
        if not self.sentinels:
            return self.members[0]
        host, _ = self.sentinels[0].ask("SENTINEL", "GET-MASTER-ADDR-BY-NAME", GROUP, seconds=30)
        return next(member for member in self.members if member.host == host)

    def replicas(self) -> list[Member]:
        primary = self.primary()
        return [member for member in self.members if member is not primary]

    async def until_steady(self) -> None:
        """Wait until the group could lose any one member."""

        def steady() -> bool:
            states = [sentinel.ask("SENTINEL MASTER", GROUP) for sentinel in self.sentinels]
            if not all(s and s["flags"] == "master" for s in states):
                return False
            seen = [sentinel.ask("SENTINEL SLAVES", GROUP) or [] for sentinel in self.sentinels]
            return (
                len({state["ip"] for state in states}) == 1
                and all(state["num-other-sentinels"] == 2 for state in states)
                and all([r["flags"] for r in replicas] == ["slave"] * 2 for replicas in seen)
                and self._online(self.primary())
            )

        await until(steady, "Redis's replicas and Sentinels to agree", every=0.2)

    def _online(self, primary: Member) -> bool:
        info = primary.ask("INFO", "replication") or {}
        return [info.get(f"slave{n}", {}).get("state") for n in (0, 1)] == ["online"] * 2
