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
    race = room.running
    if race and race.mode.clock == "own" and (race.racer(player) or player in race.spent):
        return race.id
    return None


def round_hidden_from(room: Room, player: str) -> str | None:
    """The open round that this player has yet to finish. Lines that spoil it wait."""
    race = room.running
    if not race or race.mode.clock != "own":
        return None
    racer = race.racer(player)
    return None if racer and racer.over else race.id
