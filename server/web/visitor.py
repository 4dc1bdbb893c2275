"""Who is on the other end of a request, as far as its headers can be believed."""

import re
from collections.abc import Callable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import Final, NamedTuple

from starlette.requests import cookie_parser

from spider_race.server.settings import Settings

COOKIE: Final = "spider_race"
_SECRET = re.compile(r"[\w-]{43}", re.ASCII)
_HOST = re.compile(r"([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d{1,5})?", re.ASCII)


class Visitor(NamedTuple):
    address: str
    """What per-address limits count: an IPv4 address or an IPv6 /64. Empty for loopback."""
    origin: str
    """The address of the page, as the visitor reached it."""
    proxied: bool
    cookie: str
    foreign_page: bool
    """A page of another origin made the request. A browser would still add the cookie."""


def visitor_of(settings: Settings, peer: str, header: Callable[[str], list[str]]) -> Visitor:
    def listed(name: str) -> list[str]:
        return [item.strip().lower() for line in header(name) for item in line.split(",")]

    address = parse_address(peer)
    proxied = is_proxy(settings, address)
    # Each proxy adds the address that it heard from. Only what our own proxies added is true.
    for forwarded in reversed(listed("x-forwarded-for")):
        if not is_proxy(settings, address):
            break
        address = parse_address(forwarded) or address
    host = next(filter(_HOST.fullmatch, listed("host")), "localhost")
    pages = listed("origin")
    secure = f"https://{host}" in pages or (proxied and "https" in listed("x-forwarded-proto"))
    origin = _origin(secure, host)
    cookie = cookie_parser("; ".join(header("cookie"))).get(COOKIE, "")
    return Visitor(
        address=limited_as(address),
        origin=origin,
        proxied=proxied,
        cookie=cookie if _SECRET.fullmatch(cookie) else "",
        foreign_page=any(page not in (origin, settings.public_url) for page in pages),
    )


@lru_cache(maxsize=16)
def _origin(secure: bool, host: str) -> str:
    """Remembered, so that visitors share the text."""
    return f"{'https' if secure else 'http'}://{host}"


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def is_proxy(settings: Settings, address: IPv4Address | IPv6Address | None) -> bool:
    return address is not None and any(address in net for net in settings.trusted_proxies)


def limited_as(address: IPv4Address | IPv6Address | None) -> str:
    if address is None or address.is_loopback:
        return ""
    return str(address if address.version == 4 else IPv6Network((int(address), 64), strict=False))
