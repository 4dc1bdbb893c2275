// Between races, the big screen shows by turns the result, the standings and any podium.

import { useEffect, useState } from "preact/hooks";
import { scoringOf, standingsOf } from "../../game/standings.js";
/** @import { RaceView, RoomView } from "../../net/messages.js" */
import { useStandings } from "../../state/hooks.js";
import { t } from "../../state/text.js";
import { Choice } from "../../ui/fields.jsx";
import { NextStep } from "../next-step.js";
import { headline } from "../results/headline.js";
import { detailColumns, personColumns, useSeriesTable } from "../series/columns.jsx";
import { championTitle, Podium } from "../series/podium.jsx";
import { factLine, seriesProgress } from "../titles.js";
import { RaceGrid, raceFacts, Stage } from "./stage.jsx";
import { WideGrid } from "./wide-grid.jsx";

/** @typedef {"podium" | "result" | "standings"} View */

const TURN_MS = 15_000;

/** The fewer the people, the more of the latest rounds fit beside them. @param {number} people */
const roundsThatFit = (people) => (people > 44 ? 3 : people > 14 ? 5 : 12);

/** @param {{room: RoomView}} props */
function Standings({ room }) {
  const table = useSeriesTable(room);
  const lines = table ? standingsOf(table, []).lines : room.totals;
  const more = detailColumns(table, roundsThatFit(lines.length));
  const { title, rule } = scoringOf(room.options);
  return (
    <>
      <WideGrid
        label={t(title)}
        columns={[...personColumns(lines), ...more]}
        lines={lines}
        keyOf={(line) => line.player}
      />
      <p class="muted stage-foot">{t(room.options.knockout ? "series-rule-lasted" : rule)}</p>
    </>
  );
}

/** The view on show. They take turns until someone picks one. @param {View[]} views */
function useTurns(views) {
  const [turn, setTurn] = useState(0);
  const [picked, pick] = useState(/** @type {View | null} */ (null));
  useEffect(() => {
    const timer = setInterval(() => setTurn((turn) => turn + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const view = picked && views.includes(picked) ? picked : views[turn % views.length];
  return { view, pick };
}

/** @param {{room: RoomView, race: RaceView}} props */
export function AfterRace({ room, race }) {
  const players = useStandings();
  const champion = championTitle(room.series);
  const views = /** @type {View[]} */ (
    [
      champion && "podium",
      !room.last_race_void && "result",
      room.totals.length > 0 && "standings",
    ].filter(Boolean)
  );
  const { view, pick } = useTurns(views);
  const note = factLine([room.options.title, seriesProgress(room)]);
  const stages = {
    podium: { title: champion, note, body: <Podium series={room.series} totals={room.totals} /> },
    result: {
      title: headline(players, race)[1],
      note: raceFacts(room, race),
      body: <RaceGrid race={race} over />,
    },
    standings: {
      title: t(scoringOf(room.options).title),
      note,
      body: <Standings room={room} />,
    },
  };
  const { body, ...words } = stages[view];
  return (
    <Stage mood="win" {...words}>
      {body}
      <div class="stage-views">
        <p class="muted">
          <NextStep room={room} />
        </p>
        {views.length > 1 && (
          <Choice
            label={t("screen-views")}
            value={view}
            onChange={/** @type {(view: unknown) => void} */ (pick)}
            choices={views.map(
              (name) => /** @type {[View, string]} */ ([name, t(`screen-view-${name}`)]),
            )}
          />
        )}
      </div>
    </Stage>
  );
}
