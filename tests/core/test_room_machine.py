"""Whatever happens to a room, in whatever order, these things hold."""

import copy
from contextlib import contextmanager, nullcontext
from itertools import repeat

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from spider_race.server.core import commands as c
from spider_race.server.core.advance import advance
from spider_race.server.core.room import ROOM_RECORD
from spider_race.server.core.series.record import scoring_of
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
    st.tuples(
        st.just("SetTeam"), st.fixed_dictionaries({"player": PLAYERS, "team": st.integers(1, 2)})
    ),
    st.tuples(st.just("Sit"), st.fixed_dictionaries({"seated": st.booleans()})),
    st.tuples(st.just("Remove"), st.fixed_dictionaries({"player": PLAYERS | st.just("bot")})),
    st.tuples(
        st.just("SetOptions"),
        st.fixed_dictionaries(
            {
                "end_series": st.sampled_from([None, True, False]),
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
                ),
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
    {"open_for": 400, "rounds": 3, "teams": 2},
    {"public": True, "rounds": 3, "seats": 2},
    {"public": True, "knockout": True},
]


def what_each_round_gave(table):
    return [
        (
            race,
            {line.player: line.by_round[at] for line in table.standings if line.by_round[at]},
            {line.player for line in table.standings if line.out_after == at + 1},
            {line.team: line.by_round[at] for line in table.teams},
        )
        for at, race in enumerate(table.rounds)
    ]


def without(players, given):
    return [
        (race, {p: n for p, n in points.items() if p not in players}, out - players)
        for race, points, out, _ in given
    ]


class RoomLife(RuleBasedStateMachine):
    @initialize(room=st.sampled_from(ROOMS), rounds=st.lists(st.permutations("abc"), max_size=3))
    def open(self, room, rounds):
        self.bench = Bench("a", "b", "c", time_limit=200, **room)
        self.finished, self.given, self.titles, self.barred = {}, {}, {}, set()
        for players in rounds:
            self.play_a_round(players, closes=True)

    @contextmanager
    def amending(self, request, fields):
        """A void may take one round out of the past. A claim may change its own two players' part,
        and so their teams'. Either may change the title."""
        series, claimant = self.bench.room.series, self.bench.room.members.get(fields.get("player"))
        yield
        if self.bench.room.series.revision == series.revision:
            return
        self.titles.pop(series.number, None)
        known = self.given.get(series.number, [])
        if request == "VoidRound":
            del known[fields["round"] - 1]
            return
        both, now = {claimant.player, claimant.claims}, what_each_round_gave(self.bench.table())
        assert without(both, known) == without(both, now[: len(known)])
        self.given[series.number] = now

    @rule(player=PLAYERS, node=st.sampled_from(["one", "two"]))
    def join(self, player, node):
        self.bench.join(player, node)

    @rule(player=PLAYERS, request=REQUESTS, as_host=st.booleans())
    def ask(self, player, request, as_host):
        bench = self.bench
        bench.do(c.Tick())
        before = bench.room
        amends = request[0] in ("VoidRound", "SettleClaim")
        with self.amending(*request) if amends else nullcontext():
            if bench.ask((as_host and before.host) or player, request[0], **request[1]):
                assert bench.room == before

    @rule(players=st.lists(PLAYERS, min_size=1, unique=True), closes=st.booleans())
    def play_a_round(self, players, closes):
        """Chance alone would seldom get far into a series."""
        bench, host = self.bench, self.bench.room.host or "a"
        bench.ask(host, "Start")
        for player in players:
            bench.ask(player, "Attempt"), bench.wait(6)
            if bench.phase == "racing":
                self.play(player, "win")
        if closes:
            bench.ask(host, "CloseRound"), bench.wait(200 * (not bench.room.options.open_for))

    @rule(new=PLAYERS, old=PLAYERS)
    def take_a_place_over(self, new, old):
        self.go(old, None)
        self.bench.ask(new, "ClaimPlace", player=old)
        self.ask(new, ("SettleClaim", {"player": new, "agree": True}), as_host=True)

    @rule(player=PLAYERS, how=st.sampled_from([c.Leave, c.Forget, c.Ban, c.DropGuest, None]))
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
        room, rounds = self.bench.room, self.bench.rounds
        assert len({round_.race for round_ in rounds}) == len(rounds) == room.series.recorded
        assert room.series.scoring == scoring_of(room.options)
        assert room.series.added_up(rounds) == room.series.board
        assert room.series.board.played <= (room.options.rounds or 99)

    @invariant()
    def nothing_but_a_void_or_a_claim_changes_what_a_closed_round_gave(self):
        bench = self.bench
        latest = bench.table()
        tables = {number: bench.table(number) for number in self.given if number != latest.number}
        for number, table in (tables | {latest.number: latest}).items():
            known = self.given.get(number, [])
            now = what_each_round_gave(table)
            assert now[: len(known)] == known
            if now:
                self.given[number] = now
            if table.over:
                title = table.standings, table.teams, table.champions
                assert self.titles.setdefault(number, title) == title

    @invariant()
    def whoever_was_removed_takes_no_title_that_is_decided_later(self):
        room = self.bench.room
        if not room.series.over:
            self.barred = set(room.removed)
        assert self.barred.isdisjoint(room.series.summary().champions)

    @invariant()
    def those_present_can_end_the_series_and_start_another(self):
        bench, room = copy.copy(self.bench), self.bench.room
        present = [member.player for member in room.people if member.connection]
        if not (room.mode.hosted and present):
            return
        bench.rows, bench.filed, bench.results = dict(bench.rows), dict(bench.filed), []
        bench.codes = repeat("TRIAL" * 4)
        for player in present:
            bench.ask(player, "Sit", seated=False)  # Or a public room would race on and on.
        if bench.room.host not in present:
            begun_live = room.totals and not room.options.open_for
            bench.wait(15 * 24 * 3600 if room.mode.keeps_roles and not begun_live else 30)
        host = bench.room.host
        if host not in present:
            # A private series is not given to a newcomer while its host and players are away.
            assert bench.room.totals and bench.room.totals.keys().isdisjoint(present)
            assert room.mode.private
        else:
            bench.ask(host, "CloseRound", pause=True)
            while not bench.room.between_races:
                bench.wait(30)
            assert bench.ask(host, "NewSeries") is None
            assert not bench.room.totals
            if not bench.room.free_seats:
                bench.ask(host, "SetOptions", options={"seats": 10})
            bench.ask(host, "Sit")
            assert bench.ask(host, "Start") is None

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
    derandomize=True, max_examples=300, stateful_step_count=40, deadline=None
)
