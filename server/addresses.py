"""The address to give a friend."""

import socket
from ipaddress import IPv4Address
from typing import Literal
from urllib.parse import urlsplit

import psutil

from spider_race.server.settings import Settings
from spider_race.server.visitor import Visitor, parse_address

Reach = Literal["anyone", "network", "this_machine"]

# Bridges to containers and virtual machines have addresses that no other device can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "bridge", "podman", "cni", "lx")


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, read from its interfaces. Home networks come first."""
    stats = psutil.net_if_stats()
    found = [
        IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in stats and stats[name].isup and not name.lower().startswith(_VIRTUAL)
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda address: (not address.is_private, address.packed[0] != 192))
    return [str(address) for address in usable]


def public_origin(settings: Settings, visitor: Visitor) -> tuple[str, Reach]:
    """Where links should point, and who can open them."""
    origin = settings.public_url or visitor.origin
    parts = urlsplit(origin)
    reach = _reach(parts.hostname or "")
    # Behind a proxy, this machine's own addresses say nothing of what a friend can reach.
    if reach != "this_machine" or settings.public_url or visitor.proxied:
        return origin, reach
    listening = parse_address(settings.host)
    addresses = network_addresses() if listening and listening.is_unspecified else []
    if not addresses:
        return origin, reach
    port = parts.netloc.rpartition("]")[2].partition(":")[2]
    return f"http://{addresses[0]}{':' if port else ''}{port}", _reach(addresses[0])


def _reach(host: str) -> Reach:
    address = parse_address(host)
    if address is None:
        if host == "localhost" or host.endswith(".localhost"):
            return "this_machine"
        local = "." not in host or host.endswith((".local", ".lan", ".home.arpa", ".internal"))
        return "network" if local else "anyone"
    if address.is_loopback or address.is_unspecified:
        return "this_machine"
    return "anyone" if address.is_global else "network"
