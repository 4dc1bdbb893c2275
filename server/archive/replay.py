"""A race's timed actions in under three bytes each.

Each action gives one byte to each of four planes: its columns, its number of cards, and the pause
since the action before, in ticks and the milliseconds left over. Bytes of one kind compress far
better together than mixed, and racers of one deal repeat each other's moves. A bot acts on a coarse
beat, which is then its seat's tick, and leaves nothing over. Reading needs no engine, so a change
of the rules cannot change a stored game.

    version byte | deflate(msgpack([actions, beat, long pauses] for each seat) | 4 planes)
"""

import math
import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Final

import msgpack

from spider_race.engine.notation import ACTIONS, DEAL, UNDO, Move
from spider_race.engine.rules import COLUMNS
from spider_race.server.archive.errors import WrongArchive
from spider_race.server.core.log import TimedActions

_VERSION: Final = 1
_RAW_DEFLATE: Final = -zlib.MAX_WBITS
_TICK_MS: Final = 256
_FINEST_BEAT_MS: Final = 50
_LONG_PAUSE: Final = 255
"""In the plane of ticks: the true number is the next in the seat's list of long pauses."""

_BYTES_OF: Final = {
    str(move): (move.source * COLUMNS + move.target, move.cards)
    for move in ACTIONS
    if isinstance(move, Move)
} | {DEAL: (100, 1), UNDO: (101, 1)}
_ACTION_OF: Final = {pair: action for action, pair in _BYTES_OF.items()}


def pack_replay(games: Sequence[TimedActions]) -> bytes:
    planes = columns, cards, ticks, rests = bytearray(), bytearray(), bytearray(), bytearray()
    seats = []
    for game in games:
        divisor = math.gcd(*(at for at, _ in game))
        beat = divisor if divisor >= _FINEST_BEAT_MS else 0
        long_pauses = []
        for (before, _), (at, action) in pairwise([(0, ""), *game]):
            whole, rest = divmod(at - before, beat or _TICK_MS)
            if not 0 <= whole < _LONG_PAUSE:
                long_pauses.append(whole)
                whole = _LONG_PAUSE
            pair, count = _BYTES_OF[action]
            columns.append(pair)
            cards.append(count)
            ticks.append(whole)
            if not beat:
                rests.append(rest)
        seats.append((len(game), beat, long_pauses))
    # Z_FILTERED skips the shortest repeats, which among such bytes cost more than they save.
    deflate = zlib.compressobj(wbits=_RAW_DEFLATE, strategy=zlib.Z_FILTERED)
    packed = bytes([_VERSION])
    for part in (msgpack.packb(seats), *planes):
        # A block of its own gives each part a Huffman code of its own.
        packed += deflate.compress(part) + deflate.flush(zlib.Z_BLOCK)
    return packed + deflate.flush()


class PackedReplay:
    """A packed replay, read one seat at a time."""

    def __init__(self, packed: bytes) -> None:
        if packed[0] != _VERSION:
            raise WrongArchive("A newer release of Spider Race wrote this replay.")
        data = zlib.decompress(packed[1:], _RAW_DEFLATE)
        head = msgpack.Unpacker()
        head.feed(data)
        self._seats: list[tuple[int, int, list[int]]] = head.unpack()
        self._planes = data[head.tell() :]

    def __len__(self) -> int:
        return len(self._seats)

    def __getitem__(self, seat: int) -> TimedActions:
        count, beat, long_pauses = self._seats[seat]
        earlier = self._seats[:seat]
        start, size = (sum(each[0] for each in seats) for seats in (earlier, self._seats))
        rests_start = 3 * size + sum(actions for actions, beats, _ in earlier if not beats)
        columns, cards, ticks, rests = (
            self._planes[at : at + count]
            for at in (start, size + start, 2 * size + start, rests_start)
        )
        long = iter(long_pauses)
        pauses = (
            (next(long) if whole == _LONG_PAUSE else whole) * (beat or _TICK_MS) + rest
            for whole, rest in zip(ticks, bytes(count) if beat else rests, strict=True)
        )
        actions = map(_ACTION_OF.__getitem__, zip(columns, cards, strict=True))
        return list(zip(accumulate(pauses), actions, strict=True))
