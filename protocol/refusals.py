"""Every reason for which a node says no, as a code and a sentence for players."""

from enum import StrEnum

from spider_race.engine import errors


class Code(StrEnum):
    """The server's own codes. Those of the game are `engine.errors.Fault`."""

    MALFORMED = "malformed"
    VERSION = "version"
    OUT_OF_TURN = "out_of_turn"
    UNKNOWN_TOKEN = "unknown_token"
    BANNED = "banned"
    TOO_MANY = "too_many"
    UNAVAILABLE = "unavailable"
    NO_SUCH_ROOM = "no_such_room"
    NO_SUCH_RACE = "no_such_race"
    NO_SUCH_PLAYER = "no_such_player"
    NO_SUCH_LINK = "no_such_link"
    NO_PRACTICE = "no_practice"
    NOT_IN_ROOM = "not_in_room"
    NOT_HOST = "not_host"
    NOT_HERE = "not_here"
    REMOVED = "removed"
    REPLACED = "replaced"
    ROOM_FULL = "room_full"
    NOBODY_SEATED = "nobody_seated"
    RACE_RUNNING = "race_running"
    NOT_RACING = "not_racing"
    RACE_OVER = "race_over"
    STOPPED = "stopped"
    ACTION_LIMIT = "action_limit"
    HINTS_OFF = "hints_off"
    NOT_REVEALED = "not_revealed"
    REPLAY_EXPIRED = "replay_expired"
    LOCKED = "locked"


SENTENCES: dict[str, str] = {
    Code.MALFORMED: "The server could not read that message.",
    Code.VERSION: "This client and the server speak different versions. Reload or upgrade it.",
    Code.OUT_OF_TURN: "That came out of turn.",
    Code.UNKNOWN_TOKEN: "That token belongs to no player here. Connect without it to start anew.",
    Code.BANNED: "This player is banned from the server.",
    Code.TOO_MANY: "That is more than this server allows for now. Try again later.",
    Code.UNAVAILABLE: "The server cannot reach its storage. Try again in a moment.",
    Code.NO_SUCH_ROOM: "There is no room with that code. It may have expired.",
    Code.NO_SUCH_RACE: "There is no finished race with that id.",
    Code.NO_SUCH_PLAYER: "There is no such player here.",
    Code.NO_SUCH_LINK: "That link has expired or has been used. Make a new one.",
    Code.NO_PRACTICE: "You have no practice game to go back to.",
    Code.NOT_IN_ROOM: "Join a room first.",
    Code.NOT_HOST: "Only the host can do that.",
    Code.NOT_HERE: "That cannot be done in this kind of room.",
    Code.REMOVED: "The host removed you from this room.",
    Code.REPLACED: "Your seat is now open in another tab or on another device.",
    Code.ROOM_FULL: "Every seat is taken.",
    Code.NOBODY_SEATED: "A race needs at least one person in a seat.",
    Code.RACE_RUNNING: "That has to wait until this race is over.",
    Code.NOT_RACING: "You are not in a running race.",
    Code.RACE_OVER: "The race is over.",
    Code.STOPPED: "You have stopped this game.",
    Code.ACTION_LIMIT: "This game has reached the server's limit of actions. You can only stop.",
    Code.HINTS_OFF: "Hints are off in this room.",
    Code.NOT_REVEALED: "This deal stays closed until everyone has finished with it.",
    Code.REPLAY_EXPIRED: "The replay of this race is no longer kept.",
    Code.LOCKED: "Win more games to unlock that.",
} | {str(fault): sentence for fault, sentence in errors.SENTENCES.items()}


class Refused(Exception):
    """The server said no, and nothing changed. `code` is for programs and the text for people."""

    def __init__(self, code: str, message: str | None = None) -> None:
        self.code = str(code)
        self.message = message or SENTENCES[code]
        super().__init__(self.code, self.message)

    def __str__(self) -> str:
        return self.message
