"""A race's timed actions in under three bytes each.

Each action gives one byte to each of four planes: its columns, its number of cards, and the high
and the low byte of the milliseconds since the action before. Bytes of one kind compress far better
together than mixed, and racers of one deal repeat each other's moves. Reading needs no engine, so a
change of the rules cannot change a stored game.

    version byte | deflate(msgpack(actions in each seat, pauses too long for a byte) | 4 planes)
"""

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
_LONG_PAUSE: Final = 255
"""In the plane of high bytes: the true value is the next in the seat's list of long pauses."""

_BYTES_OF: Final = {
    str(move): (move.source * COLUMNS + move.target, move.cards)
    for move in ACTIONS
    if isinstance(move, Move)
} | {DEAL: (100, 1), UNDO: (101, 1)}
_ACTION_OF: Final = {pair: action for action, pair in _BYTES_OF.items()}


def pack_replay(games: Sequence[TimedActions]) -> bytes:
    planes = columns, cards, highs, lows = bytearray(), bytearray(), bytearray(), bytearray()
    long_pauses: list[list[int]] = []
    for game in games:
        long_pauses.append([])
        for (before, _), (at, action) in pairwise([(0, ""), *game]):
            high, low = divmod(at - before, 256)
            if not 0 <= high < _LONG_PAUSE:
                long_pauses[-1].append(high)
                high = _LONG_PAUSE
            pair, count = _BYTES_OF[action]
            columns.append(pair)
            cards.append(count)
            highs.append(high)
            lows.append(low)
    head = msgpack.packb(([len(game) for game in games], long_pauses))
    # Z_FILTERED skips the shortest repeats, which among such bytes cost more than they save.
    deflate = zlib.compressobj(wbits=_RAW_DEFLATE, strategy=zlib.Z_FILTERED)
    packed = bytes([_VERSION]) + deflate.compress(head)
    for plane in planes:
        # A block of its own gives each plane a Huffman code of its own.
        packed += deflate.compress(plane) + deflate.flush(zlib.Z_BLOCK)
    return packed + deflate.flush()


class Replay:
    """A packed replay, read one seat at a time."""

    def __init__(self, packed: bytes) -> None:
        if packed[0] != _VERSION:
            raise WrongArchive("A newer release of Spider Race wrote this replay.")
        data = zlib.decompress(packed[1:], _RAW_DEFLATE)
        head = msgpack.Unpacker()
        head.feed(data)
        counts, self._long_pauses = head.unpack()
        self._starts = [0, *accumulate(counts)]
        self._planes = data[head.tell() :]

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, seat: int) -> TimedActions:
        start, end, size = self._starts[seat], self._starts[seat + 1], self._starts[-1]
        columns, cards, highs, lows = (
            self._planes[plane * size + start : plane * size + end] for plane in range(4)
        )
        long_pauses = iter(self._long_pauses[seat])
        pauses = (
            (next(long_pauses) if high == _LONG_PAUSE else high) * 256 + low
            for high, low in zip(highs, lows, strict=True)
        )
        actions = map(_ACTION_OF.__getitem__, zip(columns, cards, strict=True))
        return list(zip(accumulate(pauses), actions, strict=True))
