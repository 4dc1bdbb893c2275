"""Tells the operator, and a page that cannot connect, how a reverse proxy is set up wrongly.

A browser hides from a page why its socket failed. So the page asks `GET /api/socket`, which takes
the same way through the proxy.
"""

import logging
import time
from typing import Final

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from spider_race.protocol.model import SOCKET_PATH
from spider_race.server.settings import Settings
from spider_race.server.visitor import Visitor, is_origin, plain_origin, visitor_of

logger = logging.getLogger(__name__)

_QUIET_SECONDS: Final = 600
"""Each fault is logged once in this time, however many pages keep trying."""
_REMEMBERED_SECONDS: Final = 60
_MOST_REMEMBERED: Final = 1000
_HEADERS: Final = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class ProxyFaults:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._logged_at: dict[str, float] = {}
        self._not_upgraded: dict[tuple[str, str], float] = {}
        """By address and origin, when a visitor's socket last arrived as a plain request."""

    def routes(self) -> list[Route]:
        return [Route("/api/socket", self._explain), Route(SOCKET_PATH, self._plain_request)]

    def check_handshake(self, visitor: Visitor, pages: list[str]) -> None:
        """Log what a socket's handshake shows of the proxy. `pages` are its Origin headers."""
        if visitor.foreign_page:
            self._log_wrong_host(visitor, plain_origin(pages[0].lower()))
        if visitor.untrusted_proxy:
            self._log(
                "trust",
                f"Requests from {visitor.address or 'loopback'} carry X-Forwarded-For, which is "
                "not believed, so all who come that way count as one address. If that is your "
                "proxy, add it to SPIDER_RACE_TRUSTED_PROXIES.",
            )

    async def _plain_request(self, request: Request) -> Response:
        """A proxy that drops Upgrade still passes on the rest of the handshake."""
        if "sec-websocket-key" in request.headers:
            visitor = self._visitor(request, [])
            if len(self._not_upgraded) >= _MOST_REMEMBERED:
                self._not_upgraded.clear()
            self._not_upgraded[visitor.address, visitor.origin] = time.monotonic()
            self._log(
                "upgrade",
                "A WebSocket arrived without its Upgrade and Connection headers, so its page "
                "cannot connect. Make the proxy pass them on. In nginx: proxy_http_version 1.1; "
                "proxy_set_header Upgrade $http_upgrade; "
                "proxy_set_header Connection $http_connection;",
            )
        return PlainTextResponse("This address takes a WebSocket.\n", 426, _HEADERS)

    async def _explain(self, request: Request) -> Response:
        # A browser sends no Origin header with a GET to the page's own origin.
        referrer = "/".join(request.headers.get("referer", "").split("/")[:3])
        page = plain_origin(request.query_params.get("origin", referrer).strip().lower())
        visitor = self._visitor(request, [])
        seen_at = self._not_upgraded.get((visitor.address, visitor.origin))
        reason, values = None, {}
        if is_origin(page) and self._visitor(request, [page]).foreign_page:
            self._log_wrong_host(visitor, page)
            reason, values = "host", {"page": page, "host": visitor.origin.partition("://")[2]}
        elif seen_at and time.monotonic() - seen_at < _REMEMBERED_SECONDS:
            reason = "upgrade"
        return JSONResponse({"reason": reason, "values": values}, 200, _HEADERS)

    def _visitor(self, request: Request, pages: list[str]) -> Visitor:
        """The visitor, as a handshake with these Origin headers would show them."""
        return visitor_of(
            self._settings,
            request.client.host if request.client else "",
            lambda name: pages if name == "origin" else request.headers.getlist(name),
        )

    def _log_wrong_host(self, visitor: Visitor, page: str) -> None:
        if is_origin(page):
            self._log(
                "host",
                f"A page at {page} cannot connect, because its requests arrive as for "
                f"{visitor.origin}. If that page is yours, make the proxy pass on the Host header "
                "with its port (in nginx: proxy_set_header Host $http_host;), or give "
                f"--public-url {page}",
            )

    def _log(self, fault: str, line: str) -> None:
        now = time.monotonic()
        if fault not in self._logged_at or now - self._logged_at[fault] > _QUIET_SECONDS:
            self._logged_at[fault] = now
            logger.warning("%s", line)
