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
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")
_USUAL_PORTS: Final = {"http": ":80", "https": ":443"}


class Visitor(NamedTuple):
    address: str
    """What per-address limits count: an IPv4 address or an IPv6 /64. Empty for loopback."""
    origin: str
    """The address of the page, as the visitor reached it."""
    proxied: bool
    """A trusted proxy passed the request on."""
    cookie: str
    foreign_page: bool
    """A page of another origin made the request. A browser would still add the cookie."""
    untrusted_proxy: bool = False
    """The request names another visitor, but comes from a private address that is not believed."""


def visitor_of(settings: Settings, peer: str, header: Callable[[str], list[str]]) -> Visitor:
    def listed(name: str) -> list[str]:
        return [item.strip().lower() for line in header(name) for item in line.split(",")]

    address, forwarded = parse_address(peer), listed("x-forwarded-for")
    trusted = is_proxy(settings, address)
    schemes = listed("x-forwarded-proto") if trusted else []
    untrusted_proxy = bool(forwarded and not trusted and address and not address.is_global)
    # Each proxy adds the address that it heard from. Only what our own proxies added is true.
    for entry in reversed(forwarded):
        heard_from = parse_address(_WITH_PORT.sub(r"\1\2", entry))
        if not heard_from or not is_proxy(settings, address):
            break
        address = heard_from
    host = next(filter(_HOST.fullmatch, listed("host")), "localhost")
    pages = [plain_origin(page) for page in listed("origin")]
    origin = _origin(host, "https" in schemes, pages[0] if pages else "")
    cookie = cookie_parser("; ".join(header("cookie"))).get(COOKIE, "")
    return Visitor(
        address=limited_as(address),
        origin=origin,
        proxied=trusted and bool(forwarded or schemes),
        cookie=cookie if _SECRET.fullmatch(cookie) else "",
        foreign_page=any(page not in (origin, settings.public_url) for page in pages),
        untrusted_proxy=untrusted_proxy,
    )


def plain_origin(origin: str) -> str:
    """Without its scheme's default port, as a browser writes it."""
    return origin.removesuffix(_USUAL_PORTS.get(origin.partition(":")[0], ""))


def is_origin(text: str) -> bool:
    scheme, _, host = text.partition("://")
    return scheme in _USUAL_PORTS and len(host) < 260 and bool(_HOST.fullmatch(host))


@lru_cache(maxsize=16)
def _origin(host: str, secure: bool, page: str) -> str:
    """The origin that a Host header stands for. Remembered, so that visitors share the text."""
    # A proxy may add the port that it listens on, while TLS ended before it.
    bare = host.removesuffix(":80").removesuffix(":443")
    if page in (f"https://{host}", f"https://{bare}"):
        return page
    if secure:
        return f"https://{bare}"
    if page == f"http://{host}":
        return page
    return f"{'https' if host.endswith(':443') else 'http'}://{bare}"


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
