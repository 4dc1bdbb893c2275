"""While a deal is secret, a review holds only the cards that its own player turned."""

from collections import Counter

from spider_race.engine.game import Game
from spider_race.engine.replay import replay
from spider_race.engine.seeds import parse_seed
from tests.server.test_secrecy import assert_no_seed, cards_in
from tests.server.wire import Wire, reach, refusal

PLAYED = ["deal", "deal", "undo"]


async def play_and_stop(wire):
    for number, action in enumerate([*PLAYED, "stop"], 1):
        await wire.act(number, action)
        await wire.next("ack")


async def assert_review_shows_only_what_was_seen(server, wire, seed):
    game = {"race": wire.snapshot["race"], "seat": wire.snapshot["seat"]}
    review = await wire.ask("get_review", **game)
    assert (review["secret"], review["last_solved"], review["solution"]) == (True, None, [])
    furthest = replay(Game.from_seed(parse_seed(seed), 2), ["deal", "deal"])
    seen = cards_in(furthest.view().face_up)
    assert Counter(cards_in(review["deal"])) == Counter(seen)
    assert set(cards_in(review)) <= set(seen)
    for mistake in review["mistakes"]:
        line = {"after": mistake["after"], "actions": mistake["better"]}
        assert (await wire.ask("try_line", **game, **line))["verdict"] == "solved"
        # What would be legal after a new card must not tell what that card is.
        line["actions"] = [*mistake["better"], "1>1"]
        assert (await wire.ask("try_line", **game, **line))["verdict"] == "solved"
    assert_no_seed(seed, *wire.received, server.log.encode())
    return game


async def test_the_daily_is_reviewed_only_by_its_player_and_only_from_their_cards(server, guest):
    async with Wire.open(server) as player:
        await player.ask("play_daily", suits=2)
        player.snapshot = await player.next("snapshot")
        race_id = player.snapshot["race"]
        seed = server.live_seed(race_id)
        assert (await player.ask("get_review", race=race_id, seat=0))["reason"] == "still_playing"
        assert (await player.ask("get_last_solved"))["reason"] == "not_practice"
        await play_and_stop(player)
        await player.next("room", where=lambda m: m["room"]["phase"] == "finished")
        game = await assert_review_shows_only_what_was_seen(server, player, seed)
    stranger = await guest()
    assert await refusal(stranger.review(**game)) == "not_revealed"
    assert await refusal(stranger.try_line(**game, after=0, actions=["deal"])) == "not_revealed"


async def test_an_open_challenge_is_reviewed_the_same_way_and_opens_at_its_close(server, guest):
    host = await guest("Host")
    code = await host.create_room(suits=2, open_for=3600, countdown=0)
    await host.start()
    async with Wire.open(server) as player:
        await player.ask("join", code=code)
        await player.ask("attempt")
        player.snapshot = await player.next("snapshot")
        seed = server.live_seed(player.snapshot["race"])
        game = {"race": player.snapshot["race"], "seat": player.snapshot["seat"]}
        assert (await player.ask("get_review", **game))["reason"] == "still_playing"
        await play_and_stop(player)
        await player.ask("leave")
        await assert_review_shows_only_what_was_seen(server, player, seed)

        assert await refusal(host.review(**game)) == "not_revealed"
        await host.attempt()
        await host.stop()
        assert await refusal(host.review(**game)) == "not_revealed"
        assert await refusal((await guest()).review(**game)) == "no_such_race"

    await host.close_round()
    await reach("finished", host)
    opened = await host.review(**game, parts="chances")
    assert opened.deal.model_dump() == Game.from_seed(parse_seed(seed), 2).cards()
