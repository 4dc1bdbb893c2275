"""Every page, at its fullest: 100 racers with the longest names, and four-digit scores."""

import asyncio

from tests.browser.test_review_page import LOST
from tests.games import LONG_WIN, SHORT_WIN

RACERS = 100
# 32 characters each, the most that a name may have: wide, unbroken, and right to left.
LONG_NAMES = [
    "Wolfeschlegelsteinhausenberge",
    "WWWWWWWW MMMMMMMM WWWWWWWW MM",
    "蜘蛛纸牌比赛的一位名字非常非常长的选手蜘蛛纸牌比赛的选手们",
    "لاعبة سوليتير العنكبوت الأولى",
]
CHAT = "Donaudampfschifffahrtsgesellschaftskapitänsmütze" * 3
TITLE = "Familienmeisterschaft der Wolfeschlegelsteins 27"
USERS_TEXT = [*LONG_NAMES, CHAT, TITLE]
TABLE = '.race[data-pending="0"]'


async def people(guest, server, count):
    names = (f"{LONG_NAMES[number % len(LONG_NAMES)]} {number:02}" for number in range(count))
    return await asyncio.gather(*(guest(name, on=server) for name in names))


async def play(client, actions):
    await client.wait_for(lambda: client.phase == "racing")
    await asyncio.gather(*map(client.play, actions))


async def a_newcomer(tour, server, guest):
    """The pages that need nothing to have happened, and those that refuse."""
    for path in ("/", "/rooms", "/daily", "/leaderboard", "/learn", "/profile", "/link"):
        await tour.see(f"{path} when new", path)
    for path in (
        "/nowhere",
        "/room/nothing",
        "/deal/abc",
        "/race/nothing",
        "/race/no/ghost/0",
        "/series/no",
    ):
        await tour.see(f"refusal of {path}", path)
    await tour.see("lesson", "/learn/lesson", ".card")
    await tour.see("practice", "/deal/13?suits=4", TABLE)
    await tour.see("/ with a game to continue", "/")

    [host] = await people(guest, server, 1)
    code = await host.create_room(public=True, countdown=60, mixed_runs=True, deal_on_empty=True)
    await tour.see("/rooms with a room", "/rooms")
    await tour.see("invitation", f"/room/{code}")
    await host.add_bot("medium")
    await host.wait_for(lambda: len(host.room.members) == 2)
    tour.names.append(host.room.members[1].name)
    await host.set_options(seed=13)
    await host.start()
    await tour.become(host)
    await tour.see("countdown", f"/room/{code}", "[role=timer]")


async def a_full_room(tour, server, guest):
    """One race from its lobby to its replay, as its host, a guest and the big screen see it."""
    host, winner, second, *others = everyone = await people(guest, server, RACERS)
    times = {"countdown": 0, "time_limit": 3 * 3600, "closing_time": 2 * 3600}
    code = await host.create_room(seed=13, hints=True, open_boards=True, **times)
    watch = host.invitation.watch_code
    await asyncio.gather(*(other.join(code) for other in everyone[1:]))
    await winner.chat(CHAT)
    onlooker = await guest(on=server)

    async def as_player(client, name, showing="main"):
        await tour.become(client)
        await tour.see(name, f"/room/{code}", showing)

    async def from_outside(phase):
        await tour.become(onlooker)
        await tour.see(f"watching {phase}", f"/watch/{watch}")
        await tour.see(f"screen {phase}", f"/screen/{watch}")

    await as_player(host, "lobby of the host")
    await as_player(second, "lobby of a guest")
    await from_outside("the lobby")

    for client in (host, second):
        await client.join(code)
    await host.start()
    await asyncio.gather(
        play(host, SHORT_WIN[:70]),
        play(second, LONG_WIN[:-1]),
        *(play(other, SHORT_WIN[: 78 - 9 * n]) for n, other in enumerate(others[:8])),
    )
    await play(winner, SHORT_WIN)
    await as_player(host, "race", TABLE)
    tour.link.admits = lambda message: False
    await tour.link.cut()
    await tour.page.locator(".connection").wait_for()
    await tour.look("race while reconnecting")
    await as_player(winner, "race once won", ".outcome")
    await from_outside("the race")

    for client in (host, winner):
        await client.join(code)
    await asyncio.gather(*(client.stop() for client in (host, second, *others)))
    await host.wait_for(lambda: host.phase == "finished")
    race, seat = host.race.id, host.standings[0].seat
    await host.outcome(race)
    await host.par(race)
    await as_player(host, "results of the host")
    await as_player(winner, "results of the winner")
    await tour.see("/profile after a win", "/profile")
    await from_outside("the results")
    await tour.see("replay", f"/race/{race}", ".card")
    await tour.see("ghost", f"/race/{race}/ghost/{seat}")
    ghosts = await winner.create_room(ghost=(race, seat))
    await tour.become(winner)
    await tour.see("lobby with a ghost", f"/room/{ghosts}")


async def the_daily_deal(tour, server, guest):
    me, *_ = players = await people(guest, server, 6)
    for player in players:
        await player.play_daily(1)
        await player.play("deal")
        await player.stop()
    await tour.become(me)
    await tour.see("/daily once played", "/daily?suits=1")
    await tour.see("/leaderboard of the daily", "/leaderboard?board=daily&suits=1")


async def a_league(tour, server, guest):
    """Two teams play two rounds, each at a time of their own."""
    host, late, *others = await people(guest, server, 8)
    rules = {"open_for": 14 * 86_400, "rounds": 2, "teams": 2, "goal": 1, "undo": "no_peeking"}
    code = await host.create_room(title=TITLE, countdown=0, seed=13, **rules)
    for other in (late, *others):
        await other.join(code)

    async def see(client, name, way="room", showing="main"):
        await tour.become(client)
        await tour.see(name, f"/{way}/{code}", showing)
        await tour.become(client)
        await client.join(code)

    async def attempts(clients):
        for number, client in enumerate(clients):
            await client.wait_for(lambda client=client: client.race and client.phase == "lobby")
            await client.attempt()
            await play(client, ["deal"] * (1 + number % 3) + ["stop"])

    await see(host, "league before its start")
    await host.start()
    await attempts(others)
    await see(late, "league before my attempt")
    await tour.see("/ with my rooms", "/")
    await see(await guest(LONG_NAMES[0], on=server), "newcomer to a league")
    await see(others[0], "league after my attempt")
    await see(host, "screen of a round", "screen")
    await late.join(code)
    await late.attempt()
    await see(late, "attempt", showing=TABLE)
    await host.close_round(pause=True)
    await see(host, "standings between rounds")
    await host.start()
    await attempts([host, *others[:4]])
    await host.close_round()
    await see(host, "podium")
    await see(host, "screen of the podium", "screen")
    await tour.see("finished series", f"/series/{host.room.series.series_id}", ".podium")


async def a_knockout(tour, server, guest):
    host, *others = everyone = await people(guest, server, 24)
    code = await host.create_room(knockout=True, countdown=0, seed=13)
    await asyncio.gather(*(other.join(code) for other in others))
    await host.start()
    await asyncio.gather(
        *(play(each, [*SHORT_WIN[: 72 - 3 * n], "stop"]) for n, each in enumerate(everyone))
    )
    await host.wait_for(lambda: host.phase == "finished")
    await tour.become(others[-1])
    await tour.see("knockout once out", f"/room/{code}")
    await tour.become(host)
    await tour.see("screen of a knockout", f"/screen/{code}")


async def a_review(tour, server, guest):
    [me] = await people(guest, server, 1)
    await me.practise(seed=5, suits=2)
    for action in LOST:
        await me.play(action)
    await me.stop()
    await me.wait_for(lambda: me.phase == "finished")
    await me.review(me.race.id, 0)
    await tour.become(me)
    address = f"/race/{me.race.id}?review=0"
    await tour.see("review", address, "[href$=solution]")
    await tour.see("puzzle", f"{address}&mistake=1", ".lesson")
    await tour.see("solution", f"{address}&solution", ".lesson")


MAIN_SCENES = [a_newcomer, a_full_room, the_daily_deal, a_league]
SCENES = [*MAIN_SCENES, a_knockout, a_review]
