"""Text that people type: names, chat and room codes."""

import re
import unicodedata
from typing import Final

from spider_race.engine.notation import as_typed

LONGEST_NAME: Final = 32
LONGEST_CHAT: Final = 300
CODE_ALPHABET: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
ROOM_CODE_LENGTH: Final = 10
WATCH_CODE_LENGTH: Final = 12

# Controls could steer a terminal, and direction overrides could reorder the text around a name.
# The joiners stay, because Persian, Indic scripts and emoji need them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_LINK = re.compile(r"/(?:room|watch|screen)/([^/?#\s]+)")


def harmless(text: str) -> str:
    """The text on one line, with nothing in it that steers a terminal."""
    return " ".join(_UNSAFE.sub("", " ".join(text.split())).split())


def clean_text(text: str, what: str, longest: int) -> str:
    """One line of visible text, or a `ValueError` that says why not."""
    if len(text) <= 8 * longest:
        text = unicodedata.normalize("NFC", harmless(text))
    if len(text) > longest:
        raise ValueError(f"A {what} has at most {longest} characters.")
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in text):
        raise ValueError(f"A {what} needs at least one visible character.")
    return text


def clean_name(text: str) -> str:
    return clean_text(text, "name", LONGEST_NAME)


def clean_chat(text: str) -> str:
    return clean_text(text, "message", LONGEST_CHAT)


def read_code(text: str) -> str:
    """The code in what was typed or pasted: any case, with spaces or dashes, or a whole link."""
    typed = as_typed(text)
    link = _LINK.search(typed)
    letters = re.sub(r"%20|[\W_]", "", link[1] if link else typed)
    return letters.upper().translate(_LOOK_ALIKES)
