"""Formats 1 and 2 left every default out of their JSON. These put back what was meant."""

from typing import Any, Final

Json = dict[str, Any]

OPTIONS: Final = {
    **{"suits": 1, "mixed_runs": False, "deal_on_empty": False, "winnable": True},
    **{"rank_by": "score", "time_limit": None, "closing_time": "auto", "countdown": 5},
    **{"seats": None, "public": False, "hints": False, "open_boards": False},
    **{"goal": 8, "undo": "free", "open_for": None, "rounds": None, "knockout": False},
}


def name_from(stored: str) -> str | None:
    """The placeholders were stored as names."""
    return {"Guest": "", "Former player": None}.get(stored, stored)


def filled_race(race: Json) -> Json:
    for racer in race["racers"]:
        fill_entrant(racer)
        racer["starts_at"], racer["scores_for"] = race["starts_at"], racer["player"]
    return race | {"options": OPTIONS | race["options"]}


def fill_entrant(entrant: Json) -> None:
    entrant["name"] = name_from(entrant["name"])
    if entrant.get("kind") != "bot":
        entrant["level"] = None
