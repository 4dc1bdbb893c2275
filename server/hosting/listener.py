"""The port on which players arrive."""

import errno
import socket

from spider_race.server.errors import CannotStart

BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        # For a name such as localhost, IPv4 is the one that every client tries.
        family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        return socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=address[0] == "::"
        )
    except (OSError, ValueError) as error:
        reasons = {
            errno.EADDRINUSE: f"Port {port} is in use. Stop what uses it, or give another --port.",
            errno.EACCES: f"Only an administrator may use port {port}. Give a --port above 1023.",
            errno.EADDRNOTAVAIL: f"{host} is not an address of this machine. Try --host 0.0.0.0.",
        }
        reason = reasons.get(getattr(error, "errno", 0), f"Cannot listen on {host!r}: {error}")
        raise CannotStart(reason) from None
