"""Run `python -m benchmarks.features [SCENE ...]` on a quiet Linux machine."""

import sys

import uvloop

from benchmarks.features import crowds, learning, pages, returning, rooms, series
from spider_race.server.hosting.process import prepare_process, unwind_on_signals

SCENES = {
    scene.__name__: scene
    for scene in (
        *(rooms.start_up, rooms.alone, rooms.races, rooms.reconnects),
        *(crowds.lobby, crowds.leaderboards, crowds.viewers, crowds.watchers),
        *(series.classroom, series.league, series.daily),
        *(learning.reviews, returning.history, returning.evenings),
        pages.pages,
    )
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(SCENES):
        sys.exit(f"No such scene: {', '.join(unknown)}. There are: {', '.join(SCENES)}.")
    prepare_process()
    unwind_on_signals()
    print("| Feature | Through | Median | Loop held |\n|---|---|---|---|")
    for name in sys.argv[1:] or SCENES:
        uvloop.run(SCENES[name]())
