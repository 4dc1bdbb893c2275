"""The committer, the seat, the pacer and the throttle, each alone: no socket and no Redis."""

import asyncio
from types import SimpleNamespace

import msgpack
import pytest

from spider_race.protocol.requests import Act
from spider_race.server.core import log
from spider_race.server.handlers.throttle import Throttle
from spider_race.server.live.committer import Committer
from spider_race.server.live.live_race import LiveRace
from spider_race.server.live.pacer import Pacer
from spider_race.server.live.peer import Peer
from spider_race.server.live.seat import Seat
from spider_race.server.metrics import Metrics
from spider_race.server.store.errors import StoreError
from spider_race.server.store.logs import TakenSeat
from spider_race.server.tasks import Tasks
from tests.core.rooms import Bench


class Table:
    """A seat and a committer, whose commits the test answers."""

    def __init__(self):
        self.heard, self.commits, self.failures, self.woken = [], asyncio.Queue(), [], []
        self.tasks, self.fences = Tasks(), 0
        self.committer = Committer(self.commit, self.failures.append, self.woken.append, Metrics())
        self.tasks.spawn(self.committer.run(0, asyncio.sleep, lambda: None))
        race = Bench("a").start().room.race
        peer = Peer("one:a", None, lambda frame: self.heard.append(unframed(frame)), print)
        live = LiveRace("room", race, lambda urgent: None)
        parts = {"committer": self.committer, "take": self.take, "tasks": self.tasks}
        self.seat = Seat(peer, live, 0, 1, **parts, most_actions=3)

    async def take(self, *_):
        self.fences += 1
        return TakenSeat(f"log:{self.fences}", 0, True, [log.OPENING])

    async def commit(self, actions, wake):
        answer = asyncio.get_running_loop().create_future()
        self.commits.put_nowait((actions, answer))
        return await answer

    def act(self, *actions):
        generation = self.seat.generation
        for number, action in enumerate(actions, self.seat.number + 1):
            self.seat.act(Act(race="race1", generation=generation, number=number, action=action))

    async def answer(self, outcome):
        actions, answer = await self.commits.get()
        done = asyncio.ensure_future(self.committer.turn())
        (answer.set_exception if isinstance(outcome, Exception) else answer.set_result)(outcome)
        await done
        return actions

    @property
    def kinds(self):
        return [message["t"] for message in self.heard]


def unframed(frame):
    return msgpack.unpackb(frame[4 if frame[1] == 126 else 2 :])


@pytest.fixture
async def table():
    table = Table()
    await table.seat.loading
    yield table
    await table.tasks.cancel_all()


async def test_neither_an_ack_nor_a_refusal_goes_out_before_the_commit(table):
    table.act("deal", "undo", "undo")
    assert table.kinds == ["snapshot"]
    stored = await table.answer([])
    assert [action[3] for action in stored] == [1, 2]
    assert table.kinds == ["snapshot", "ack", "ack", "rejected"]


@pytest.mark.parametrize("outcome", [[0, 1], StoreError("away")])
async def test_a_failed_commit_is_never_acknowledged_and_the_seat_is_fenced_anew(table, outcome):
    table.act("deal", "deal")
    await table.answer(outcome)
    assert (await table.seat.stored_game(10)).deals == 5
    assert (table.kinds, table.seat.log) == (["snapshot", "snapshot"], "log:2")
    assert table.failures == [outcome] * isinstance(outcome, StoreError)


async def test_past_the_limit_a_seat_can_only_stop_which_wakes_its_room(table):
    table.act("deal", "deal", "deal", "deal")
    table.act("stop")
    await table.answer([])
    assert [message.get("code") for message in table.heard[4:]] == ["action_limit", None]
    assert table.woken == ["room"]


async def test_the_pacer_sends_an_urgent_change_at_once_and_others_when_they_are_due():
    sent = asyncio.Queue()

    class Room(SimpleNamespace):
        __hash__ = object.__hash__

        def send_progress(self):
            sent.put_nowait(self.name)

    patient, prompt = Pacer(3600, 3600), Pacer(0.001, 0.001)
    patient.schedule(Room(name="not due"))
    patient.send_due()
    patient.hurry(Room(name="urgent"))
    prompt.schedule(Room(name="due"))
    assert [await sent.get(), await sent.get(), sent.empty()] == ["urgent", "due", True]


def test_flooding_sockets_share_one_pace():
    throttle = Throttle()
    waits = [throttle.take_turn(cost, now=100) for cost in (5, 25, 5)]
    assert waits == pytest.approx([0, 0.1, 0.6])
    assert throttle.take_turn(5, now=200) == 0
