"""Each language's Fluent files: joined for the browser, and formatted for the page's own HTML."""

import re
from collections.abc import Collection, Mapping
from typing import Final

from fluent.runtime import FluentBundle, FluentResource

ENGLISH: Final = "en"
SERVER_FILE: Final = "site.ftl"
"""The words that the server puts in the HTML. No browser fetches them."""

_RIGHT_TO_LEFT: Final = ("ar", "fa", "he", "ur")
_ENTRY: Final = re.compile(r"^(-?[A-Za-z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)


def join(sources: list[str], english: list[str]) -> str:
    """Join a language's files, without comments. English stands in for each message they lack."""
    entries = {
        entry[1]: entry[0] for source in (*english, *sources) for entry in _ENTRY.finditer(source)
    }
    return "\n".join(entries.values()) + "\n"


class Words:
    def __init__(self, language: str, catalogue: str) -> None:
        self.language = language
        self.direction = "rtl" if language.split("-")[0] in _RIGHT_TO_LEFT else "ltr"
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(FluentResource(catalogue))

    def say(self, key: str, values: Mapping[str, str | int] | None = None) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern
        text, _ = self._bundle.format_pattern(pattern, dict(values or {}))
        return str(text)


def preferred(accept_language: str, languages: Collection[str]) -> str:
    """The first language of an Accept-Language header that we have, in any of its regions."""
    for wanted in accept_language.lower().split(","):
        base = re.split("[-;]", wanted.strip())[0]
        for language in languages:
            if language.split("-")[0] == base:
                return language
    return ENGLISH
