"""Random ids and codes, from the operating system."""

import secrets

from spider_race.protocol.text import CODE_ALPHABET


def new_code(length: int) -> str:
    """Five bits a letter, with none that people mistake for another."""
    return "".join(CODE_ALPHABET[byte % 32] for byte in secrets.token_bytes(length))


def new_id(length: int = 16) -> str:
    return new_code(length).lower()


def new_secret() -> str:
    return secrets.token_urlsafe(32)
