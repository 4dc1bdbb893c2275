"""The browser app's files, served as they are written."""

import gzip
import hashlib
import mimetypes
from pathlib import Path
from typing import Final, NamedTuple

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from spider_race.server.node.ids import new_secret
from spider_race.server.settings import Settings
from spider_race.server.web.visitor import COOKIE, Visitor, visitor_of

PAGE_PATHS: Final = (
    *("/", "/room/{code}", "/watch/{code}", "/screen/{code}", "/practice", "/deal/{seed}"),
    *("/daily", "/rooms", "/leaderboard", "/race/{race}", "/race/{race}/ghost/{seat}"),
    *("/learn", "/learn/lesson", "/profile", "/link"),
)
_COOKIE_SECONDS: Final = 400 * 24 * 3600
_POLICY: Final = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_NO_SNIFFING: Final = {"X-Content-Type-Options": "nosniff"}
HEADERS: Final = {
    **_NO_SNIFFING,
    "Content-Security-Policy": _POLICY,
    # A page's address holds its room's code.
    "Referrer-Policy": "same-origin",
}


class _File(NamedTuple):
    changed: int
    plain: bytes
    zipped: bytes
    tag: str
    media_type: str


def visitor(settings: Settings, request: Request) -> Visitor:
    return visitor_of(
        settings, request.client.host if request.client else "", request.headers.getlist
    )


class Pages:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._folder = (Path(__file__).parents[2] / "web_client").resolve()
        self._files: dict[Path, _File] = {}
        # The built-in table only: a system's own can call JavaScript something else.
        self._types = mimetypes.MimeTypes()

    async def page(self, request: Request, status: int = 200) -> Response:
        """Every page is index.html. The cookie makes no guest: the first `hello` with it does."""
        response = self._serve(request, self._folder / "index.html", status, cache=False)
        who = visitor(self._settings, request)
        # A stray request for an icon must not race the page's own for the cookie.
        if status == 200 or "text/html" in request.headers.get("accept", ""):
            response.set_cookie(
                COOKIE,
                who.cookie or new_secret(),
                max_age=_COOKIE_SECONDS,
                httponly=True,
                samesite="lax",
                secure=who.origin.startswith("https:") or self._is_public_https(who),
            )
        return response

    async def static(self, request: Request) -> Response:
        name = request.path_params["name"]
        path = self._folder / name
        try:
            if path.resolve().is_relative_to(self._folder) and path.is_file():
                return self._serve(request, path.resolve(), 200, cache=True)
        except (OSError, ValueError):
            pass  # No file can have such a name.
        return PlainTextResponse("There is no such file.", 404, HEADERS)

    def _is_public_https(self, who: Visitor) -> bool:
        return self._settings.public_url == who.origin.replace("http:", "https:", 1)

    def _serve(self, request: Request, path: Path, status: int, *, cache: bool) -> Response:
        file = self._read(path)
        # Only a document has a policy. On scripts and styles it would be 12 KB a visit of nothing.
        headers = dict(HEADERS if path.suffix in (".html", ".svg") else _NO_SNIFFING)
        headers["Cache-Control"] = "no-cache" if cache else "no-store"
        headers |= {"ETag": file.tag, "Vary": "Accept-Encoding"}
        if cache and request.headers.get("if-none-match") == file.tag:
            return Response(None, 304, headers)
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(file.plain, status, headers, file.media_type)
        return Response(
            file.zipped, status, headers | {"Content-Encoding": "gzip"}, file.media_type
        )

    def _read(self, path: Path) -> _File:
        """Each file is compressed once, not once a request."""
        file, changed = self._files.get(path), path.stat().st_mtime_ns
        if file is None or file.changed != changed:
            plain = path.read_bytes()
            tag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
            media_type = self._types.guess_type(path)[0] or "text/plain"
            file = self._files[path] = _File(changed, plain, gzip.compress(plain), tag, media_type)
        return file
