"""Every key. Only players, results and their leaderboards last; all else expires or empties.

No key holds text that a user typed: only ids that the server made, hashes and numbers.
"""

from typing import Final

from spider_race.server.core.career import BoardId

PREFIX: Final = "spider:"
FORMAT: Final = 2
FORMAT_KEY: Final = f"{PREFIX}format"
MIGRATING: Final = f"{PREFIX}migrating"
"""Exists while some keys may still be of an older format."""

ACTIONS_CHANNEL: Final = f"{PREFIX}actions"
"""Each stored batch of actions."""
NEWS_CHANNEL: Final = f"{PREFIX}news"
"""Everything else, as a kind, a subject and a body."""

CLOCK: Final = f"{PREFIX}clock"
"""The latest time stamp given to an action."""
NODES: Final = f"{PREFIX}nodes"
"""Sorted set: each node, by the end of its lease."""
DEADLINES: Final = f"{PREFIX}deadlines"
"""Sorted set: each room that has something due, by when."""
GATES: Final = f"{PREFIX}gates"
"""Hash: each race that takes actions, and until when."""
UNRECORDED: Final = f"{PREFIX}unrecorded"
"""Sorted set: finished races that are not yet in careers and leaderboards, by their end."""
LOBBY: Final = f"{PREFIX}lobby"
"""Sorted set: listed rooms, in the lobby's order."""
BOARDS: Final = f"{PREFIX}board:"
"""How the keys of leaderboards start. Backups rely on a row changing only with its player's key."""


def room(code: str) -> str:
    """Hash: `version`, `record`, the running `race`, and the lobby's `listing`."""
    return f"{PREFIX}room:{code}"


def watch_code(code: str) -> str:
    """The code of the room that a watch code opens."""
    return f"{PREFIX}watch:{code}"


def node_rooms(node: str) -> str:
    """Set: the rooms to wake if this node dies."""
    return f"{PREFIX}node:{node}"


def quick(suits: int) -> str:
    """Sorted set: quick races that still have seats, by when they start."""
    return f"{PREFIX}quick:{suits}"


def seats(race: str) -> str:
    """Hash: for each seat, its fence and who holds it."""
    return f"{PREFIX}seats:{race}"


def log(name: str) -> str:
    """A seat's log. `name` is `race:seat:fence`, so a new fence leaves the old key gone."""
    return f"{PREFIX}log:{name}"


def scripts(race: str) -> str:
    """Hash: the log of each bot and ghost, whole from the start."""
    return f"{PREFIX}scripts:{race}"


def result(race: str) -> str:
    """Hash: the finished `race`, `replay_until`, its `effects` on careers, and `struck`."""
    return f"{PREFIX}result:{race}"


def replay(race: str) -> str:
    """Hash: each seat's timed actions."""
    return f"{PREFIX}replay:{race}"


def par(deal: str) -> str:
    """The best solution found for a deal, by a hash of its seed, suits and rules."""
    return f"{PREFIX}par:{deal}"


def daily(day: str, suits: int) -> str:
    """Hash: the day's `seed`, and the room of each player's latest attempt."""
    return f"{PREFIX}daily:{day}:{suits}"


def player(player_id: str) -> str:
    """Hash: the fields of `Player`."""
    return f"{PREFIX}player:{player_id}"


def token(digest: str) -> str:
    """The player whose secret has this SHA-256."""
    return f"{PREFIX}token:{digest}"


def visits(player_id: str) -> str:
    """Sorted set: the rooms that hold a player's name, by the latest visit."""
    return f"{PREFIX}visits:{player_id}"


def device_link(digest: str) -> str:
    """The player whom a one-time code with this SHA-256 carries."""
    return f"{PREFIX}link:{digest}"


def board(board_id: BoardId) -> str:
    """Sorted set: players, best first."""
    return f"{BOARDS}{board_id.name}:{board_id.suits}:{board_id.period}"


def board_races(board_id: BoardId) -> str:
    """Hash: the race behind each player's row."""
    return f"{board(board_id)}:races"


def tally(what: str, who: str) -> str:
    """A count that a limit applies to."""
    return f"{PREFIX}tally:{what}:{who}"
