"""Text that people type: names, chat, titles and codes."""

import re
import unicodedata
from typing import Final

from spider_race.engine.notation import as_typed
from spider_race.protocol.refusals import Invalid, Reason

LONGEST_NAME: Final = 32
LONGEST_CHAT: Final = 300
LONGEST_TITLE: Final = 48
CODE_ALPHABET: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
ROOM_CODE_LENGTH: Final = 10
WATCH_CODE_LENGTH: Final = 12
RECOVERY_CODE_LENGTH: Final = 20

# Controls could steer a terminal, and direction overrides could reorder the text around a name.
# The joiners stay, because Persian, Indic scripts and emoji need them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_LINK = re.compile(r"/(?:room|watch|screen)/([^/?#\s]+)")


def harmless(text: str) -> str:
    """The text on one line, with nothing in it that steers a terminal."""
    return " ".join(_UNSAFE.sub("", " ".join(text.split())).split())


def _clean(text: str, longest: int, too_long: Reason, blank: Reason) -> str:
    """One line of visible text, or `Invalid`."""
    if len(text) <= 8 * longest:
        text = unicodedata.normalize("NFC", harmless(text))
    if len(text) > longest:
        raise Invalid(too_long, most=longest)
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in text):
        raise Invalid(blank)
    return text


def clean_name(text: str) -> str:
    return _clean(text, LONGEST_NAME, Reason.LONG_NAME, Reason.BLANK_NAME)


def clean_chat(text: str) -> str:
    return _clean(text, LONGEST_CHAT, Reason.LONG_CHAT, Reason.BLANK_CHAT)


def clean_title(text: str) -> str | None:
    """An emptied title is no title."""
    if not text.strip():
        return None
    return _clean(text, LONGEST_TITLE, Reason.LONG_TITLE, Reason.BLANK_TITLE)


def read_code(text: str) -> str:
    """The code in what was typed or pasted: any case, with spaces or dashes, or a whole link."""
    typed = as_typed(text)
    link = _LINK.search(typed)
    letters = re.sub(r"%20|[\W_]", "", link[1] if link else typed)
    return letters.upper().translate(_LOOK_ALIKES)
