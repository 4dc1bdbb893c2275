"""A room's chat, and what a challenge holds back of it."""

from dataclasses import dataclass
from typing import Final

from spider_race.server.core.room import Room
from spider_race.server.core.stored import Stored

LINES_KEPT: Final = 50


@dataclass(frozen=True, slots=True, kw_only=True)
class ChatLine:
    player: str
    at: int
    text: str
    spoils: str | None
    """The challenge's round whose cards its writer had seen."""


CHAT_RECORD: Final = Stored(ChatLine)


def round_seen_by(room: Room, player: str) -> str | None:
    race = room.open_round
    return race.id if race and race.has_dealt(player) else None


def round_hidden_from(room: Room, player: str) -> str | None:
    """The open round that this player has yet to finish. Lines that spoil it wait."""
    race = room.open_round
    racer = race.racer(player) if race else None
    return race.id if race and not (racer and racer.over) else None
