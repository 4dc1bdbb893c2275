"""CPU a move against racers, as SVG."""

import math
from collections.abc import Sequence
from typing import Final

from benchmarks.compare.rounds import Round

_WIDTH, _HEIGHT = 720, 400
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 690, 94, 350
_SERIES: Final = {
    "ours": ("#0b7a5a", "Spider Race: stores every move, progress every 100 to 400 ms"),
    "node": ("#7a4fd0", "Colyseus on Node: stores nothing, progress every 50 ms"),
    "bun": ("#c2571a", "Colyseus on Bun: the same"),
}


def _ticks(most: float) -> range:
    size = 10 ** math.floor(math.log10(most / 6))
    step = max(1, int(next(size * n for n in (1, 2, 5, 10) if most / (size * n) <= 7)))
    return range(0, math.ceil(most / step) * step + 1, step)


def _text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{words}</text>'


def _dot(x: float, y: float, colour: str, *, filled: bool = True) -> str:
    fill = colour if filled else "#fff"
    return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="4" fill="{fill}" stroke="{colour}"/>'


def plot(rounds: Sequence[Round], fewest: int) -> str:
    """Each trial from `fewest` racers up is a dot, and a line joins those of a round that held."""
    series = {side: look for side, look in _SERIES.items() if side in rounds[0]}
    visits = [
        (side, [trial for trial in each[side].trials if trial.report.racers >= fewest])
        for each in rounds
        for side in series
    ]
    everything = [trial for _, trials in visits for trial in trials]
    across = _ticks(max(trial.report.racers for trial in everything))
    # A server that has collapsed can spend any time on a move, so it does not set the scale.
    sound = [trial for trial in everything if not trial.report.faults] or everything
    up = _ticks(max(trial.cpu_us for trial in sound))

    def x(racers: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * racers / across[-1]

    def y(cpu_us: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * min(1, cpu_us / up[-1])

    parts = [
        "<title>CPU time for each move against racers on one core</title>",
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="#fff"/>',
        _text(12, 22, "µs of CPU a move"),
        _text((_LEFT + _RIGHT) / 2, _HEIGHT - 10, "Racers on one core", "middle"),
        *(_text(x(tick), _BOTTOM + 18, f"{tick:,}", "middle") for tick in across),
    ]
    for tick in up:
        parts.append(f'<path d="M{_LEFT} {y(tick):.0f}H{_RIGHT}" stroke="#ddd"/>')
        parts.append(_text(_LEFT - 8, y(tick) + 4, f"{tick:,}", "end"))
    key = [*series.values(), ("#555", "Hollow: it did not hold this load")]
    for line, (colour, words) in enumerate(key):
        parts.append(_dot(270, 18 + 18 * line, colour, filled=line < len(series)))
        parts.append(_text(282, 22 + 18 * line, words))
    for side, trials in visits:
        colour = _SERIES[side][0]
        dots = sorted((x(t.report.racers), y(t.cpu_us), t.held) for t in trials)
        points = " ".join(f"{left:.0f},{top:.0f}" for left, top, held in dots if held)
        parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}" opacity=".5"/>')
        parts += [_dot(left, top, colour, filled=held) for left, top, held in dots]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" '
        'font-family="sans-serif" font-size="13" fill="#222">'
    )
    return "\n".join([opening, *parts, "</svg>\n"])
