"""A port for a server that cannot pick its own."""

import random
import socket
from contextlib import suppress


def free_port() -> int:
    """It is below those that the system hands out, so no socket that asks for any port gets it."""
    while True:
        with (
            suppress(OSError),
            socket.create_server(("127.0.0.1", random.randrange(20_000, 30_000))) as free,
        ):
            return int(free.getsockname()[1])
