"""All that is served for one state of web_client/, and the folder that is watched for the next."""

import base64
import gzip
import hashlib
import html
import json
import mimetypes
import posixpath
import re
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from spider_race.server.web.site import catalogues
from spider_race.server.web.site.catalogues import ENGLISH, SERVER_FILE, Words
from spider_race.server.web.site.javascript import Code
from spider_race.server.web.site.modules import Module, link, read_module

_SHEET: Final = re.compile(r' *<link rel="stylesheet" href="/static/([^"]+)">\n')
_PRELOAD: Final = re.compile(r' *<link rel="modulepreload" href="/static/([^"]+)">\n')
_HTML_COMMENT: Final = re.compile(r" *<!--.*?-->\n", re.DOTALL)
_BLANK: Final = re.compile(r"\{\{([\w-]+)\}\}")
_CSS_URL: Final = re.compile(r'url\("(?!data:|#)([^"]+)"\)')
_CSS_SPARE: Final = re.compile(r"""("[^"\n]*")|\s*/\*[\s\S]*?\*/|\s*([{};,])\s*|(:)\s+""")
_SERVED_AS_THEY_ARE: Final = (".svg", ".png", ".jpg", ".woff2", ".webmanifest")
_MEDIA_TYPES: Final = {
    # The built-in table only: a system's own can call JavaScript something else.
    **mimetypes.MimeTypes().types_map[True],
    ".js": "text/javascript",
    ".ftl": "text/plain",
    ".woff2": "font/woff2",
}


class BrokenSourceError(Exception):
    """A file of web_client/ cannot be served. The message names it."""


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def _compact_css(sheet: str) -> str:
    return _CSS_SPARE.sub(r"\1\2\3", sheet).strip()


class File:
    def __init__(self, name: str, content: bytes) -> None:
        stem, suffix = posixpath.splitext(name)
        self.content, self.media_type = content, _MEDIA_TYPES[suffix]
        self.digest = _digest(content)
        self.address = f"/static/{stem}.{self.digest}{suffix}"
        self.zipped = gzip.compress(content)


class Build:
    """`files` has each file under its lasting address, and under /static/ and its plain name."""

    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self._sources = sources
        self.files: dict[str, File] = {}
        for name in sources:
            if name.endswith(_SERVED_AS_THEY_ARE):
                self._add(name, sources[name])

        index = self._text("index.html")
        style = self._add("main.css", self._join_styles(_SHEET.findall(index)))
        script, later = self._link_scripts(["main.js", *_PRELOAD.findall(index)])
        languages = sorted({name.split("/")[1] for name in sources if name.endswith(".ftl")})
        addresses = {tag: self._add(f"{tag}.ftl", self._catalogue(tag)) for tag in languages}
        self.words = {tag: Words(tag, self._catalogue(tag, server=True)) for tag in languages}

        inline = Code(self._text("inline.js"))
        inline_text = inline.restore(inline.text)
        self.inline_digest = base64.b64encode(
            hashlib.sha256(inline_text.encode()).digest()
        ).decode()
        """What lets the one inline script run under the page's security policy."""
        self.version = _digest(repr((index, inline_text, *self.files)).encode())
        site = {"version": self.version, "catalogues": addresses, "scripts": later}
        self._parts = {
            "inline": inline_text,
            "site": json.dumps(site, separators=(",", ":")),
            "style": style,
            "script": script,
            "icon": self.address("favicon.svg"),
            "touch-icon": self.address("pictures/icon-180.png"),
            "picture": self.address("pictures/preview.jpg"),
        }
        self._index = _PRELOAD.sub("", _SHEET.sub("", _HTML_COMMENT.sub("", index)))

    def page(self, words: Words, texts: Mapping[str, str]) -> str:
        """index.html in a language, with the `texts` of one address."""
        texts = {**texts, "language": words.language, "direction": words.direction}

        def fill(blank: re.Match[str]) -> str:
            name = blank[1]
            if name in self._parts:
                return self._parts[name]
            return html.escape(texts[name] if name in texts else words.say(name))

        return _BLANK.sub(fill, self._index)

    def address(self, name: str) -> str:
        if f"/static/{name}" not in self.files:
            raise BrokenSourceError(f"There is no web_client/{name}")
        return self.files[f"/static/{name}"].address

    def _add(self, name: str, content: str | bytes) -> str:
        file = File(name, content.encode() if isinstance(content, str) else content)
        self.files[file.address] = self.files[f"/static/{name}"] = file
        return file.address

    def _text(self, name: str) -> str:
        if name not in self._sources:
            raise BrokenSourceError(f"There is no web_client/{name}")
        return self._sources[name].decode("utf-8-sig").replace("\r\n", "\n")

    def _join_styles(self, first: list[str]) -> str:
        def sheet(name: str) -> str:
            def lasting(url: re.Match[str]) -> str:
                path = posixpath.normpath(posixpath.join(posixpath.dirname(name), url[1]))
                return f'url("{self.address(path)}")'

            return _CSS_URL.sub(lasting, _compact_css(self._text(name)))

        rest = [name for name in self._sources if name.endswith(".css") and name not in first]
        return "\n".join(map(sheet, first + rest))

    def _link_scripts(self, first: list[str]) -> tuple[str, dict[str, str]]:
        modules: dict[str, Module] = {}
        for name in self._sources:
            try:
                if name.endswith((".js", ".json")):
                    modules[name] = read_module(name, self._text(name))
            except ValueError as error:
                raise BrokenSourceError(f"In web_client/{name}, {error}") from error
        try:
            main, later = link(first, modules)
        except ValueError as error:
            raise BrokenSourceError(str(error)) from error
        main += f"({modules['loader.js'].function})().start(self.linkedModules);\n"
        return self._add("main.js", main), {name: self._add(name, later[name]) for name in later}

    def _catalogue(self, language: str, *, server: bool = False) -> str:
        def texts(tag: str) -> list[str]:
            names = (name for name in self._sources if name.startswith(f"locales/{tag}/"))
            return [self._text(name) for name in names if name.endswith(SERVER_FILE) == server]

        return catalogues.join(texts(language), texts(ENGLISH))


class Site:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._stamps: dict[Path, tuple[int, int]] = {}
        self.latest: Build | None = None

    def current(self) -> Build:
        """The build of the files as they are now. It reads the disk, so call it in a thread."""
        with self._lock:
            # Editors keep their own files under names that start with a dot.
            paths = sorted(path for path in self._folder.rglob("[!.]*.*") if path.is_file())
            stamps = {path: ((stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths}
            if self.latest is None or stamps != self._stamps:
                self.latest = Build(
                    {path.relative_to(self._folder).as_posix(): path.read_bytes() for path in paths}
                )
                self._stamps = stamps
            return self.latest
