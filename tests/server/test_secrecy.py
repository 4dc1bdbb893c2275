"""Nobody is sent a hidden card or a live seed."""

import json
import re

from spider_race.engine.errors import Illegal
from spider_race.engine.game import Game
from spider_race.engine.seeds import parse_seed, shuffle
from spider_race.protocol import codec
from spider_race.server.core.times import day_of
from spider_race.server.store import keys
from tests.games import SHORT_WIN, recorded
from tests.server.wire import Wire, play, race, reach, refusal, until


def cards_in(value):
    return re.findall(r'"([2-9ATJQK][SHDC])"', json.dumps(value))


def assert_no_seed(seed, *blobs):
    for blob in blobs:
        assert seed.encode() not in blob.lower()
        assert bytes.fromhex(seed) not in blob


def pages(server, race_id):
    paths = ["/api/rooms", "/api/leaderboard?board=daily&suits=2", f"/race/{race_id}"]
    paths += [f"/api/races/{race_id}{end}" for end in ("", "/race.json", "/results.csv")]
    return [server.get(path)[2] for path in paths]


async def pry(wire, race_id):
    """Ask for everything that could tell."""
    for request in ("get_result", "get_replay", "get_par", "get_outcome"):
        await wire.ask(request, race=race_id)
    for request in (
        "get_chart",
        "show_tables",
        "get_profile",
        "follow_lobby",
        "get_hints",
        "get_lanes",
        "get_series",
        "get_rooms",
        "get_daily",
    ):
        await wire.ask(request)
    game = {"race": race_id, "seat": 0}
    refused = [await wire.ask("play_on", game=game), await wire.ask("create_room", ghost=game)]
    assert [answer["t"] for answer in refused] == ["refused"] * 2


async def test_a_player_sees_only_face_up_cards_and_a_watcher_none(server, guest):
    rival = await guest("Rival")
    async with Wire.open(server) as player, Wire.open(server) as watcher:
        options = {"suits": 4, "countdown": 0.5, "hints": True, "deal_on_empty": True}
        entered = await player.ask("create_room", options=options)
        await player.ask("add_bot", level="hard")
        await rival.join(entered["code"])
        await watcher.ask("watch", code=entered["invitation"]["watch_code"])
        await watcher.ask("show_tables")
        await player.ask("start")
        player.snapshot = await player.next("snapshot")
        dealt_at = (await player.ask("ping"))["now"]
        await reach("racing", rival)
        race_id, seed = rival.race.id, server.live_seed(rival.race.id)
        assert dealt_at >= rival.race.starts_at
        game = Game.from_seed(parse_seed(seed), 4, rival.race.options.rules)
        expected = cards_in(game.view().face_up)
        for number in range(1, 13):
            action = next(game.legal_actions()) if number % 4 else "undo"
            expected += [card for *_, cards in game.shown(game.play(action)) for card in cards]
            await player.act(number, str(action))
            await rival.play(action)
        await player.act(13, "1>2x30")
        await player.next("rejected")
        await rival.play("deal")
        await rival.stop()
        await pry(player, race_id), await pry(watcher, race_id)

        hints = [message for message in player.messages if message["t"] == "hints"]
        assert cards_in([m for m in player.messages if m not in hints]) == expected
        assert set(cards_in(hints)) <= set(expected)
        assert cards_in(watcher.messages) == []
        assert entered["code"].encode() not in b"".join(watcher.received)
        assert_no_seed(seed, *player.received, *watcher.received, *pages(server, race_id))
        assert_no_seed(seed, server.log.encode())

        await player.ask("leave")
        ended = await watcher.next("room", where=lambda m: m["room"]["phase"] == "finished")
        assert ended["room"]["race"]["seed"] == seed
        for blob in (*pages(server, race_id), *watcher.received):
            assert entered["code"].encode() not in blob


def test_two_deals_that_differ_only_in_unseen_cards_give_the_same_messages():
    def transcript(cards):
        game, said = Game(bytes(cards)), []
        for number, action in enumerate(
            [*recorded("the guide's opening", 4), "1>2x4", "3>5", "undo"], 1
        ):
            try:
                said.append(codec.encode_ack(number, game, game.play(action)))
            except Illegal as refused:
                said.append((refused.code, str(refused)))
            said.append((game.view(), list(game.history), list(game.legal_actions())))
        return said

    cards = list(shuffle(13, 4))
    unseen = [0, 1, 2, 3, 6, 7, 8, 12, 13, 14, 15, 16, 24, 25, 26, 27, *range(54, 104)]
    other = cards[:]
    for index, source in zip(unseen, reversed(unseen), strict=True):
        other[index] = cards[source]
    assert other != cards
    assert transcript(other) == transcript(cards)


async def test_tables_open_to_watchers_by_option_and_to_a_racer_by_winning(guest, second_node):
    a, b, c, watcher = [await guest(name) for name in "ABC"] + [await guest(on=second_node)]
    for open_boards in (False, True):
        await watcher.watch(await race(a, b, c, open_boards=open_boards))
        for client in (a, b, c, watcher):
            await client.show_tables()
        await c.stop()
        await play(a, SHORT_WIN)
        await play(b, SHORT_WIN[:9])
        for client in [a] + [c, watcher] * open_boards:
            await until(client, lambda client=client: client.tables.get(b.seat) == b.table)
        await until(watcher, lambda: watcher.standings[1].moves == b.table.moves)
        assert [bool(client.tables) for client in (b, c, watcher)] == [False, *[open_boards] * 2]
        assert [line.points[-1].runs for line in await watcher.chart()] == [8, b.table.runs, 0]


async def test_the_daily_stays_closed_even_to_those_who_have_finished(server, guest):
    async with Wire.open(server) as player:
        entered = await player.ask("play_daily", suits=2)
        player.snapshot = await player.next("snapshot")
        race_id, seed = player.snapshot["race"], server.live_seed(player.snapshot["race"])
        await player.act(1, "stop")
        ended = await player.next("room", where=lambda m: m["room"]["phase"] == "finished")
        await pry(player, race_id)
        day = day_of(ended["room"]["race"]["starts_at"])
        assert server.redis.hget(keys.DAILY_SEEDS, f"{day}:2") == seed
        assert_no_seed(seed, *player.received, *pages(server, race_id))
        assert len(cards_in(player.messages)) == 10
        assert server.json(f"/api/races/{race_id}/race.json")["code"] == "not_revealed"
        assert await refusal((await guest()).watch(entered["code"])) == "no_such_room"


async def test_an_open_challenge_shows_nobody_a_card_that_they_did_not_turn(server, guest):
    rival = await guest("Rival")
    async with Wire.open(server) as host, Wire.open(server) as player, Wire.open(server) as screen:
        options = {"suits": 4, "countdown": 0, "open_for": 3600, "rounds": 2, "hints": True}
        entered = await host.ask("create_room", options=options)
        code = entered["code"]
        await host.ask("add_bot", level="hard")
        await player.ask("join", code=code), await screen.ask("watch", code=code, screen=True)
        await host.ask("start")
        await rival.join(code), await rival.attempt()
        race_id, seed = rival.race.id, server.live_seed(rival.race.id)
        await play(rival, ["deal", "deal", "stop"])
        await rival.chat('the second row starts with "KS"')
        await player.ask("attempt")
        player.snapshot = await player.next("snapshot")
        for wire in (host, player, screen):
            await pry(wire, race_id)
        assert len(cards_in([m for m in player.messages if m["t"] != "hints"])) == 10
        await player.act(1, "stop")
        await player.next("chat_history", where=lambda message: message["lines"])
        for wire in (host, player, screen):
            await pry(wire, race_id)

        turned = cards_in(Game.from_seed(parse_seed(seed), 4).view().face_up)
        assert cards_in([m for m in player.messages if m["t"] != "hints"]) == turned
        assert set(cards_in(player.messages)) == set(turned)
        assert cards_in(host.messages + screen.messages) == []
        assert b"second row" not in b"".join(host.received + screen.received)
        addresses = [f"/api/rooms/{code}/series", f"/api/rooms/{code}/totals.csv", f"/room/{code}"]
        public = [*pages(server, race_id), *(server.get(path)[2] for path in addresses)]
        assert_no_seed(seed, *host.received, *player.received, *screen.received, *public)

        await host.ask("close_round")
        await until(rival, lambda: rival.room.last_race)
        assert server.json(f"/api/races/{race_id}")["seed"] == seed


async def test_a_secret_is_stored_only_as_a_hash_and_never_logged(server, guest):
    a = await guest("A")
    await race(a)
    link = await a.link_device()
    stored = [key.encode() for key in server.redis.scan_iter(count=10_000)]
    stored.append(json.dumps(server.redis.hgetall(keys.player(a.player))).encode())
    for secret in (a.token, link.code):
        assert secret.encode() not in b"".join(stored) + server.log.encode()
