"""The deployment of `docker-compose.yml`, as processes on loopback. It needs Linux."""

import asyncio
import socket
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.faults.program import ROOT, Program
from benchmarks.faults.proxy import Names, caddy
from benchmarks.faults.relay import Relay
from spider_race.server.hosting.redis_program import find_program

# Like containers, all use one port, each on its own address. No outgoing socket has one of these
# addresses, so none can take the port while its owner is down.
PROXY_HOST = "127.0.2.100"
REDIS_HOST = "127.0.2.101"


@dataclass
class Node:
    url: str
    program: Program
    relay: Relay


@dataclass
class Cluster:
    url: str
    redis_url: str
    redis: Program
    nodes: list[Node]

    def crashes(self) -> list[str]:
        """The nodes that logged an exception which they did not expect."""
        logs = (node.program.log for node in self.nodes)
        return [f"{log} holds a traceback." for log in logs if "Traceback" in log.read_text()]


@asynccontextmanager
async def run_cluster(
    folder: Path,
    *,
    nodes: int = 3,
    relayed: bool = False,
    sabotage: str = "",
    settings: Mapping[str, object] | None = None,
) -> AsyncIterator[Cluster]:
    """With `relayed`, each node reaches Redis through its relay."""
    with socket.socket() as probe:
        probe.bind((PROXY_HOST, 0))
        port = probe.getsockname()[1]
    hosts = [f"127.0.2.{number}" for number in range(1, nodes + 1)]
    place = ["--bind", REDIS_HOST, "--port", str(port), "--dir", str(folder)]
    command = [find_program(), str(ROOT / "deploy" / "redis.conf"), *place]
    redis = Program(command, {"LC_ALL": "C"}, folder / "redis.log", "Ready to accept connections")
    cluster = Cluster(f"http://{PROXY_HOST}:{port}", f"redis://{REDIS_HOST}:{port}", redis, [])

    async with AsyncExitStack() as stack:
        names, _ = await asyncio.get_running_loop().create_datagram_endpoint(
            lambda: Names(hosts), local_addr=("127.0.0.1", 0)
        )
        stack.callback(names.close)
        proxy = caddy(folder, PROXY_HOST, port, names.get_extra_info("sockname")[1])
        for number, host in enumerate(hosts, 1):
            relay = Relay((REDIS_HOST, port))
            if relayed:
                redis_url = await relay.start()
                stack.push_async_callback(relay.stop)
            else:
                redis_url = cluster.redis_url
            own = {"host": host, "port": port, "redis_url": redis_url}
            chosen = {"trusted_proxies": "127.0.0.1", **own, **(settings or {})}
            env = {f"SPIDER_RACE_{name.upper()}": str(value) for name, value in chosen.items()}
            command = [sys.executable, "-m", "benchmarks.faults.node", sabotage]
            program = Program(command, env, folder / f"node{number}.log", "is ready")
            cluster.nodes.append(Node(f"http://{host}:{port}", program, relay))

        servers = [proxy, *(node.program for node in cluster.nodes)]
        for program in (redis, *servers):
            stack.push_async_callback(program.stop)
        await redis.start()
        async with asyncio.TaskGroup() as starts:
            for program in servers:
                starts.create_task(program.start())
        yield cluster
