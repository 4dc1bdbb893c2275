"""Finds how long a node's loop is held, by pinging it from a process of its own.

A late pong may only mean that the machine was busy. So the figure is the CPU time that the node's
loop thread used between a ping and its pong, which Linux gives in /proc.
"""

import multiprocessing
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

from websockets import ClientProtocol
from websockets.uri import parse_uri

from spider_race.protocol import codec, requests
from spider_race.protocol.client_socket import socket_url
from spider_race.protocol.model import VERSION

_PAUSE: Final = 0.002


def loop_cpu(pid: int) -> float:
    """Seconds that a process's main thread has run."""
    return int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_text().split()[0]) / 1e9


class _Pinger:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self._socket = socket.create_connection((parts.hostname, parts.port or 80))
        self._protocol = ClientProtocol(parse_uri(socket_url(url)))
        self._protocol.send_request(self._protocol.connect())
        self._exchange()
        self.ask(requests.Hello(version=VERSION, client="probe"))

    def ask(self, request: requests.Request) -> None:
        self._protocol.send_binary(codec.encode_request(request))
        self._exchange()

    def _exchange(self) -> None:
        self._socket.sendall(b"".join(self._protocol.data_to_send()))
        while not self._protocol.events_received():
            self._protocol.receive_data(self._socket.recv(65536))


def _probe(url: str, pid: int, longest: "Synchronized[float]") -> None:
    # Enough sockets that none of them meets the limit on messages a second.
    for pinger in cycle([_Pinger(url) for _ in range(12)]):
        before = loop_cpu(pid)
        pinger.ask(requests.Ping())
        held = loop_cpu(pid) - before
        with longest.get_lock():
            longest.value = max(longest.value, held)
        time.sleep(_PAUSE)


@contextmanager
def probing(url: str, pid: int) -> Iterator["Synchronized[float]"]:
    """Yields the longest hold so far, in seconds. Set it to 0 to start again."""
    context = multiprocessing.get_context("spawn")
    longest: Synchronized[float] = context.Value("d", -1.0)
    process = context.Process(target=_probe, args=(url, pid, longest), daemon=True)
    process.start()
    try:
        while longest.value < 0 and process.is_alive():
            time.sleep(0.05)
        yield longest
    finally:
        process.terminate()
        process.join()
