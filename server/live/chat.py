"""A room's chat as this node shows it."""

from spider_race.protocol.events import ChatHistory, Said
from spider_race.server.core.chat import LINES_KEPT, ChatLine, round_hidden_from
from spider_race.server.core.names import named
from spider_race.server.live.audience import Audience
from spider_race.server.live.frames import framed
from spider_race.server.live.visit import Visit
from spider_race.server.store.chats import Chats
from spider_race.server.store.players import Players


class RoomChat:
    __slots__ = ("_audience", "_chats", "_lines", "_loads", "_names", "_owed", "_players", "loaded")

    def __init__(self, audience: Audience, chats: Chats, players: Players) -> None:
        self._audience, self._chats, self._players = audience, chats, players
        self._lines: dict[int, ChatLine] = {}
        self._names: dict[str, str] = {}
        self._owed: dict[Visit, str] = {}
        """Those from whom lines are held back, and the round that those would spoil."""
        self._loads = 0
        self.loaded = False

    def has_lines_of(self, player: str) -> bool:
        return player in self._names

    async def load(self) -> None:
        """Read the lines again. Those who are here get them, if they differ."""
        self._loads += 1
        known, load = set(self._lines), self._loads
        lines = await self._chats.lines(self._audience.room_id)
        names = await self._players.names(line.player for line in lines.values())
        if load != self._loads:
            return  # A later reading is under way.
        for number, line in self._lines.items():
            if number not in known:  # It was said during the reading.
                lines[number], names[line.player] = line, self._names.get(line.player, "")
        lines = {n: lines[n] for n in sorted(lines)[-LINES_KEPT:] if lines[n].player in names}
        changed = (lines, names) != (self._lines, self._names)
        self._lines, self._names, self.loaded = lines, names, True
        for visit in self._audience.visits if changed else ():
            self.send_history(visit)

    def hear(self, number: int, line: ChatLine, name: str) -> None:
        if number in self._lines:
            return
        self._lines[number], self._names[line.player] = line, name
        if len(self._lines) > LINES_KEPT:
            del self._lines[min(self._lines)]
        hearers = [
            v for v in self._audience.visits if self._is_for(v) and self._lets_through(v, line)
        ]
        self._audience.broadcast(framed(self._said(number, line)), hearers)

    def send_history(self, visit: Visit) -> None:
        self._owed.pop(visit, None)
        if self._is_for(visit):
            allowed = (pair for pair in self._lines.items() if self._lets_through(visit, pair[1]))
            visit.peer.say(ChatHistory(lines=[self._said(*pair) for pair in allowed]))

    def room_shown(self) -> None:
        """Let through what was held back from those who have finished since."""
        for visit, race in list(self._owed.items()):
            if visit.ended or self._hidden_from(visit) != race:
                self.send_history(visit)

    def _is_for(self, visit: Visit) -> bool:
        room = self._audience.room
        return room is not None and room.mode.chat and visit.inside and not visit.ended

    def _hidden_from(self, visit: Visit) -> str | None:
        room = self._audience.room
        return round_hidden_from(room, visit.peer.player.player) if room else None

    def _lets_through(self, visit: Visit, line: ChatLine) -> bool:
        own = line.player == visit.peer.player.player
        if line.spoils and not own and line.spoils == self._hidden_from(visit):
            self._owed[visit] = line.spoils
            return False
        return True

    def _said(self, number: int, line: ChatLine) -> Said:
        who = named(line.player, self._names.get(line.player))
        return Said(**who, text=line.text, number=number, at=line.at)
