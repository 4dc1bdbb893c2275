"""Sockets drop, nodes stop and Redis goes away: no acknowledged action is lost or doubled."""

import asyncio
import signal

import pytest
from redis.client import NEVER_DECODE
from websockets import ConnectionClosed

from spider_race.engine.game import Game
from spider_race.server.core import log
from spider_race.server.hosting.private_redis import private_redis
from spider_race.server.store import keys
from tests.games import SHORT_WIN
from tests.server.wire import Relay, Wire, eventually, play, race, reach, refusal, until
from tests.servers import serving


def log_of(server, client):
    [key] = server.redis.scan_iter(keys.log(f"{client.race.id}:{client.seat}:*"), count=10_000)
    stored = server.redis.execute_command("GET", key, **{NEVER_DECODE: True})
    return [log.action_of(line) for line in log.unpack(stored)[1:]]


async def test_a_reload_keeps_seat_table_score_and_undo_history(guest, second_node):
    a = await guest("A")
    code = await race(a)
    await play(a, SHORT_WIN[:30])
    table = a.table
    again = await guest(token=a.token, on=second_node)
    await again.join(code)
    assert (again.seat, again.table, again.profile.name) == (0, table, "A")
    await play(again, ["undo"] * 30)
    assert again.table.face_up == Game.from_seed(13).view().face_up


async def test_a_new_socket_takes_the_seat_and_the_old_ones_close_changes_nothing(server, guest):
    async with Wire.open(server) as old:
        await old.start_alone()
        new = await guest(token=old.welcome["token"])
        await new.join(old.entered["code"])
        assert (await old.next("left"))["code"] == "replaced"
        await old.act(1, "deal")
        assert (await old.next("rejected", "ack"))["code"] == "not_racing"
    await new.play("2>1")
    await new.ready()
    assert (log_of(server, new), new.room.members[0].present) == (["2>1"], True)


async def test_a_deal_whose_ack_was_lost_is_dealt_once(server, guest):
    async with Relay(server.url) as relay:
        a = await guest("A", on=relay)
        await race(a)
        relay.replying.clear()
        dealing = asyncio.ensure_future(a.play("deal"))
        await eventually(lambda: log_of(server, a) == ["deal"])
        assert not dealing.done()
        relay.cut()
        await asyncio.gather(dealing, a.play("undo"), a.play("deal"))
        assert (log_of(server, a), a.table.deals) == (["deal", "undo", "deal"], 4)


async def test_an_action_made_in_the_middle_of_a_reconnect_waits_for_it(server, guest):
    async with Relay(server.url) as relay:
        a, playing = await guest("A", on=relay), asyncio.Queue()
        await race(a)
        a.listeners.append(
            lambda m: m.t == "welcome" and playing.put_nowait(asyncio.ensure_future(a.play("deal")))
        )
        relay.cut()
        await (await playing.get())
        assert log_of(server, a) == ["deal"]


async def test_a_reconnect_seats_nobody_who_had_no_seat(server, guest):
    async with Relay(server.url) as relay:
        a = await guest("A", on=relay)
        code = await a.create_room(seated=False)
        relay.target = "http://127.0.0.1:0"
        relay.cut()
        other_tab = await guest(token=a.token)  # It makes the room forget, as a long absence does.
        await other_tab.join(code), await other_tab.leave()
        relay.target = server.url
        await a.ready()
        assert [member.seated for member in a.room.members] == [False]


async def test_a_win_as_the_link_drops_is_pending_and_then_counts_once(server, guest):
    async with Relay(server.url) as relay:
        a, watcher = await guest("A", on=relay), await guest()
        await watcher.watch(await race(a))
        await play(a, SHORT_WIN[:-1])
        relay.replying.clear()
        winning = asyncio.ensure_future(a.play(SHORT_WIN[-1]))
        await reach("finished", watcher)
        assert not winning.done()
        relay.cut()
        await winning
        assert a.table.won
        assert (await a.outcome(a.race.id)).profile.stats[0].wins == 1


async def test_what_is_unacknowledged_is_not_resent_after_another_client_has_played(server, guest):
    async with Relay(server.url) as relay:
        a = await guest("A", on=relay)
        code = await race(a)
        relay.target = "http://127.0.0.1:0"  # Nothing can listen there.
        relay.cut()
        waiting = asyncio.ensure_future(a.play("deal"))
        other = await guest(token=a.token)
        await other.join(code)
        await other.play("2>1")
        relay.target = server.url
        assert await refusal(waiting) == "replaced"
        assert log_of(server, a) == ["2>1"]


async def test_actions_after_a_refused_one_are_dropped(server, guest):
    a = await guest("A")
    await race(a, suits=4)
    sent = await asyncio.gather(*map(a.play, ["2>1", "1>5", "deal"]), return_exceptions=True)
    assert [error and error.code for error in sent] == [None, "wrong_rank", "out_of_turn"]
    await a.play(" 6 > 4 ")
    assert log_of(server, a) == ["2>1", "6>4"]


async def test_nothing_is_said_of_a_table_until_it_is_stored(own_server):
    async with Relay(own_server.redis_url) as relay:
        node = await asyncio.to_thread(own_server, f"redis://127.0.0.1:{relay.port}")
        async with Wire.open(node) as wire:
            await wire.start_alone(suits=4)
            relay.replying.clear()
            await wire.act(1, "2>1")
            await wire.act(2, "2>5")  # Whether this is legal depends on the card that turned up.
            seen = len(wire.messages)
            await wire.ask("ping")
            assert [message["t"] for message in wire.messages[seen:]] in (
                ["pong"],
                ["room", "pong"],
            )
            relay.replying.set()
            replies = [await wire.next("ack", "rejected") for _ in range(2)]
            assert [reply["t"] for reply in replies] == ["ack", "rejected"]


async def test_a_commit_whose_reply_was_lost_is_neither_lost_nor_doubled(own_server, guest):
    async with Relay(own_server.redis_url) as relay:
        direct = own_server()
        node = await asyncio.to_thread(own_server, f"redis://127.0.0.1:{relay.port}")
        a, b = await guest("A", on=node), await guest("B", on=direct)
        await race(a, b)
        await a.play("2>1")
        relay.replying.clear()
        dealing = asyncio.ensure_future(a.play("deal"))
        await eventually(lambda: "deal" in log_of(direct, a))
        await b.play("deal")  # The cut swallows the news of this.
        relay.cut()
        await asyncio.gather(dealing, a.play("deal"))
        assert log_of(direct, a) == ["2>1", "deal", "deal"]
        await eventually(lambda: a.standings == b.standings and a.standings[1].time_ms)


async def test_after_redis_restarts_play_resumes_and_standings_agree(tmp_path, guest):
    async with Relay("") as relay:
        with private_redis(tmp_path / "data") as relay.target:
            running = serving(f"redis://127.0.0.1:{relay.port}", tmp_path, lease_seconds=30)
            node = await asyncio.to_thread(running.__enter__)
            a, b = await guest("A", on=node), await guest("B", on=node)
            await race(a, b)
            await play(a, SHORT_WIN[:10])
        try:
            pending = asyncio.ensure_future(a.play(SHORT_WIN[10]))
            await until(b, lambda: not b.storing)
            assert (await asyncio.to_thread(node.get, "/healthz"))[0] == 503
            assert (await refusal(b.ready()), pending.done()) == ("unavailable", False)
            with private_redis(tmp_path / "data") as relay.target:
                await pending
                await until(b, lambda: b.storing and b.standings[0].moves == a.table.moves)
                assert a.table.moves == sum(action != "deal" for action in SHORT_WIN[:11])
        finally:
            await asyncio.to_thread(running.__exit__, None, None, None)


async def test_a_full_redis_acknowledges_nothing_until_it_has_room(own_server, guest):
    node = own_server()
    a = await guest("A", on=node)
    await race(a)
    node.redis.config_set("maxmemory", 1)
    pending = asyncio.ensure_future(a.play("deal"))
    await until(a, lambda: not a.storing)
    assert (node.get("/healthz")[0], pending.done(), log_of(node, a)) == (503, False, [])
    node.redis.config_set("maxmemory", 0)
    await pending
    assert log_of(node, a) == ["deal"]
    await eventually(lambda: node.get("/healthz")[0] == 200)


async def test_a_silent_lobby_still_hears_from_another_node(own_server, guest):
    one, two = own_server(redis_timeout_seconds=1), own_server()
    a, b = await guest("A", on=one), await guest("B", on=two)
    await b.join(await a.create_room())
    pings = lambda: one.redis.info("commandstats")["cmdstat_ping"]["calls"]  # noqa: E731
    enough = pings() + 3  # The silence outlasts the node's socket timeout.
    await eventually(lambda: pings() >= enough)
    await b.ready()
    await until(a, lambda: a.room.members[-1].ready)
    assert a.room.members[-1].name == "B"


async def test_the_players_of_a_killed_node_turn_absent_and_keep_their_tables(own_server, guest):
    one, two = own_server(lease_seconds=4), own_server(lease_seconds=4)
    a, b = await guest("A", on=one), await guest("B", on=two)
    code = await race(a, b)
    await play(b, SHORT_WIN[:20])
    two.process.kill()
    await until(a, lambda: not a.room.members[1].present)
    back = await guest(token=b.token, on=one)
    await back.join(code)
    assert back.table == b.table


async def test_on_sigterm_a_node_acknowledges_what_it_took_and_sends_clients_elsewhere(own_server):
    node = own_server()
    async with Wire.open(node) as wire:
        await wire.start_alone()
        for number, action in enumerate(SHORT_WIN[:40], 1):
            await wire.act(number, action)
        await wire.ask("ping")
        node.process.send_signal(signal.SIGTERM)
        with pytest.raises(ConnectionClosed) as closed:
            await wire.next("nothing")
    assert closed.value.rcvd.code == 1012
    assert sum(message["t"] == "ack" for message in wire.messages) == 40
    assert node.process.wait(20) == 0
