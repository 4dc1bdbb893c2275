"""A player's name as it is sent. Where there is none to show, a placeholder says why."""

from typing import Any, Final

from spider_race.protocol.model import Placeholder
from spider_race.server.core.race import Entrant, Name
from spider_race.server.core.room import Room
from spider_race.server.core.seating import names_frozen

IN_ENGLISH: Final[dict[Placeholder, str]] = {
    "guest": "Guest",
    "former": "Former player",
    "onlooker": "Onlooker",
}


def named(player: str, name: Name) -> dict[str, Any]:
    """The fields of `Named`."""
    if name:
        return {"player": player, "name": name, "placeholder": None}
    return _placeholder(player, "former" if name is None else "guest")


def shown(room: Room, who: Entrant) -> dict[str, Any]:
    """The same, as a room shows them now."""
    if not (names_frozen(room) and room.running):
        return named(who.player, who.name)
    racer = room.running.racer(who.player)
    return named(who.player, racer.name) if racer else _placeholder(who.player, "onlooker")


def _placeholder(player: str, placeholder: Placeholder) -> dict[str, Any]:
    return {"player": player, "name": IN_ENGLISH[placeholder], "placeholder": placeholder}
