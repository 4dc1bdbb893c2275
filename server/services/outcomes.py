"""What a finished race meant for one of its players."""

from spider_race.protocol.events import Outcome
from spider_race.protocol.model import BoardName
from spider_race.protocol.refusals import Advice, Reason, Refused
from spider_race.protocol.views import BoardPlace
from spider_race.server.core.career import WIN_BOARDS, looks
from spider_race.server.core.recording import best_of, board_of, record_of
from spider_race.server.core.result import FinishedGame, Result
from spider_race.server.services.profiles import Profiles
from spider_race.server.store.boards import Boards
from spider_race.server.store.past import Past
from spider_race.server.store.players import Players


class Outcomes:
    def __init__(self, past: Past, players: Players, boards: Boards, profiles: Profiles) -> None:
        self._past, self._players = past, players
        self._boards, self._profiles = boards, profiles

    async def of(self, race: str, me: str) -> Outcome:
        result, _, effects = await self._past.recorded(race)
        game, effect = result.game_of(me), effects.get(me)
        if game is None or effect is None:
            raise Refused(Reason.NOT_IN_RACE)
        player = await self._players.get(me)
        names: tuple[BoardName, ...] = ("daily",) if result.day else WIN_BOARDS
        places, has_row = [], False
        for name in names if result.ranked else ():
            around = await self._boards.around(board_of(result, name), me)
            own = next((row for row in around.rows if row.player == me), None)
            has_row = has_row or (own is not None and name == names[0])
            if own and own.race == race:
                places.append(BoardPlace(board=name, place=own.place, total=around.total))
        advice = None if places else _advice(result, game, has_row=has_row)
        best = best_of(result, record_of(result, player.read_career()))
        return Outcome(
            best=best.view() if best else None,
            new_best=effect.new_best,
            places=places,
            advice=advice.sentence if advice else None,
            advice_reason=advice,
            rating_before=effect.before.rating if effect.before else None,
            rating_after=effect.after.rating if effect.after else None,
            unlocked=[
                look for look in looks(effect.wins) if effect.new_win and look.wins == effect.wins
            ],
            profile=await self._profiles.view(player),
        )


def _advice(result: Result, game: FinishedGame, *, has_row: bool) -> Advice:
    if game.kind == "program":
        return Advice.PROGRAM
    if not result.ranked:
        return Advice.FIRST_ATTEMPT if result.day else Advice.QUICK_RACE
    if game.too_fast:
        return Advice.TOO_FAST
    if has_row:
        return Advice.SPRINT_STANDS if result.sprint else Advice.ROW_STANDS
    return Advice.STRUCK if game.status == "won" else Advice.ANY_WIN
