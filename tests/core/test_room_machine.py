"""Whatever happens to a room, in whatever order, these things hold."""

import copy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from spider_race.server.core import commands as c
from spider_race.server.core.advance import advance
from spider_race.server.core.room import ROOM_RECORD
from tests.core.rooms import Bench

PLAYERS = st.sampled_from("abcde")
REQUESTS = st.one_of(
    st.tuples(
        st.sampled_from(
            [
                "Start",
                "Start",
                "Again",
                "LastCall",
                "Ready",
                "Attempt",
                "Attempt",
                "CloseRound",
                "NewSeries",
                "ShuffleTeams",
                "RenewLink",
            ]
        ),
        st.just({}),
    ),
    st.tuples(st.just("VoidRound"), st.fixed_dictionaries({"round": st.integers(1, 2)})),
    st.tuples(
        st.sampled_from(["HandOver", "ClaimPlace"]), st.fixed_dictionaries({"player": PLAYERS})
    ),
    st.tuples(
        st.just("SettleClaim"), st.fixed_dictionaries({"player": PLAYERS, "agree": st.just(True)})
    ),
    st.tuples(st.just("Sit"), st.fixed_dictionaries({"seated": st.booleans()})),
    st.tuples(st.just("Remove"), st.fixed_dictionaries({"player": PLAYERS | st.just("bot")})),
    st.tuples(
        st.just("SetOptions"),
        st.fixed_dictionaries(
            {
                "options": st.fixed_dictionaries(
                    {},
                    optional={
                        "seats": st.integers(1, 4),
                        "public": st.booleans(),
                        "open_for": st.sampled_from([None, 400]),
                        "rounds": st.sampled_from([None, 2, 3]),
                        "knockout": st.booleans(),
                        "teams": st.sampled_from([None, 2]),
                        "countdown": st.sampled_from([0, 5]),
                        "closing_time": st.sampled_from([5, "off", "auto"]),
                    },
                )
            }
        ),
    ),
)
ROOMS = [
    {},
    {"kind": "quick", "public": True},
    {"open_for": 400},
    {"open_for": 400, "rounds": 3},
    {"open_for": 400, "knockout": True},
    {"rounds": 2, "teams": 2},
    {"knockout": True},
]


class RoomLife(RuleBasedStateMachine):
    @initialize(room=st.sampled_from(ROOMS))
    def open(self, room):
        self.bench = Bench("a", "b", "c", time_limit=200, **room)
        self.finished = {}

    @rule(player=PLAYERS, node=st.sampled_from(["one", "two"]))
    def join(self, player, node):
        self.bench.join(player, node)

    @rule(player=PLAYERS, request=REQUESTS, as_host=st.booleans())
    def ask(self, player, request, as_host):
        bench = self.bench
        bench.do(c.Tick())
        before = bench.room
        if bench.ask((as_host and before.host) or player, request[0], **request[1]):
            assert bench.room == before

    @rule(player=PLAYERS, how=st.sampled_from([c.Leave, c.Forget, None]))
    def go(self, player, how):
        self.bench.do(how(player) if how else c.Disconnect(player, f"one:{player}"))

    @precondition(lambda self: "bot" not in self.bench.room.removed)
    @rule()
    def seat_a_bot(self):
        self.bench.seat_bot()

    @rule(alive=st.booleans())
    def a_node_dies_or_returns(self, alive):
        self.bench.nodes = {"one", "two"} if alive else {"one"}
        self.bench.do(c.Tick())

    @rule(seconds=st.sampled_from([1, 5, 30, 61, 300]))
    def wait(self, seconds):
        self.bench.wait(seconds)

    @precondition(lambda self: self.bench.phase == "racing")
    @rule(player=PLAYERS, how=st.sampled_from(["move", "stop", "win"]))
    def play(self, player, how):
        seat = self.bench.room.running.seat_of(player)
        row = self.bench.rows.get(seat)
        racer = self.bench.room.running.racer(player)
        if (
            racer
            and racer.starts_at <= self.bench.now
            and not racer.over
            and (not row or row.status == "racing")
        ):
            self.bench.win(player) if how == "win" else self.bench.play(player, stop=how == "stop")

    @invariant()
    def seats_and_host_make_sense(self):
        room = self.bench.room
        assert room.options.open_for or len(self.bench.seated) <= room.options.seat_count
        assert not set(room.removed) & set(room.members)
        assert not any(member.seated and member.waiting for member in room.members.values())
        assert room.host is None or room.members[room.host].is_person
        if room.kind == "hosted" and any(member.connection for member in room.people):
            assert room.host
        if room.running:
            assert len(set(self.bench.racers)) == len(self.bench.racers) <= room.options.seat_count
            here = {m.player for m in room.members.values() if m.seated and m.connection}
            assert room.options.open_for or here <= {*self.bench.racers, *room.running.spent}

    @invariant()
    def each_round_counts_exactly_once(self):
        room = self.bench.room
        if room.options.is_series:
            rounds = [round_ for round_ in self.bench.rounds if round_.series == room.series.number]
            assert len({round_.race for round_ in rounds}) == len(rounds) == room.series.recorded
            again = copy.deepcopy(room.series)
            again.recount(rounds)
            assert again.table.played <= (room.options.rounds or 99)
            assert again == room.series

    @invariant()
    def a_running_race_will_be_woken_by_its_end_and_keeps_its_seed(self):
        if race := self.bench.room.running:
            assert self.bench.now < self.bench.due_at <= race.ends_at <= race.limit_at
            assert race.seed not in self.bench.view.model_dump_json()

    @invariant()
    def no_tick_was_missed_and_the_record_reads_back(self):
        bench = self.bench
        stored = ROOM_RECORD.dump(bench.room)
        facts = c.Facts(bench.now, "one", bench.nodes, bench.rows, 10_000)
        assert advance(ROOM_RECORD.load(stored), [c.Tick()], facts).room == bench.room

    @invariant()
    def a_result_never_changes(self):
        race = self.bench.room.race
        if race and race.rows:
            assert self.finished.setdefault(race.id, race.rows) == race.rows


TestRoomLife = RoomLife.TestCase
TestRoomLife.settings = settings(
    derandomize=True, max_examples=200, stateful_step_count=40, deadline=None
)
