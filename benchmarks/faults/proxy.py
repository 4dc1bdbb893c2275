"""Caddy on `deploy/Caddyfile`, and the name service that Compose would give it."""

import asyncio
import json
import os
import socket
import struct
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchmarks.faults.program import ROOT, Program

CADDYFILE = ROOT / "deploy" / "Caddyfile"
_HEADER = struct.Struct("!6H")
_TYPE_A = b"\0\1"


class Names(asyncio.DatagramProtocol):
    """Answers every DNS question for an IPv4 address with all nodes, dead ones too."""

    def __init__(self, addresses: Sequence[str]) -> None:
        # The name is a pointer to the question's; then type A, class IN, a second to live, length.
        record = struct.pack("!3HIH", 0xC000 | _HEADER.size, 1, 1, 1, 4)
        self._records = [record + socket.inet_aton(address) for address in addresses]

    def connection_made(self, transport: Any) -> None:
        self._transport = transport

    def datagram_received(self, query: bytes, sender: Any) -> None:
        question = query[_HEADER.size : query.index(0, _HEADER.size) + 5]
        records = self._records if question[-4:-2] == _TYPE_A else []
        header = _HEADER.pack(_HEADER.unpack_from(query)[0], 0x8580, 1, len(records), 0, 0)
        self._transport.sendto(b"".join([header, question, *records]), sender)


def adapted(site: str) -> Any:
    """The Caddyfile as Caddy reads it."""
    command = ["caddy", "adapt", "--config", str(CADDYFILE)]
    env = os.environ | {"SITE": site}
    return json.loads(subprocess.run(command, env=env, check=True, capture_output=True).stdout)


def caddy(folder: Path, host: str, port: int, names_port: int) -> Program:
    """Only addresses differ from the deployment: Caddy's own, the nodes' port, and the DNS's."""
    config = adapted(":80")
    (server,) = config["apps"]["http"]["servers"].values()
    server["listen"] = [f"{host}:{port}"]
    server["routes"][0]["handle"][-1]["dynamic_upstreams"] |= {
        "port": str(port),
        "resolver": {"addresses": [f"udp/127.0.0.1:{names_port}"]},
    }
    file = folder / "caddy.json"
    file.write_text(json.dumps(config))
    env = {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    command = ["caddy", "run", "--config", str(file)]
    return Program(command, env, folder / "caddy.log", "serving initial configuration")
