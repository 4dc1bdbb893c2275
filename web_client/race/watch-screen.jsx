// A race from the outside: standings, the chart and, where the room allows, the racers' tables.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { rulesOf } from "../game/rules.js";
import { useApp, useRoom, useStandings } from "../state/hooks.js";
import { t } from "../state/text.js";
import { drawMiniature } from "../table/miniature.js";
import { Button } from "../ui/button.jsx";
import { LanguagePicker } from "../ui/language-picker.jsx";
import { SideTable } from "./card-table.jsx";
import { RaceChart } from "./chart.jsx";
import { Countdown } from "./countdown.jsx";
import { RacerName, RunMarks } from "./lanes.jsx";
import { useTables } from "./racer-tables.jsx";
import { LiveStandings } from "./standings.jsx";
import { RaceClock } from "./stats.jsx";
import { useWakeLock } from "./wake-lock.js";

/** @import { Placing, RaceView, Table } from "../net/messages.js" */
/** @import { ComponentChildren } from "preact" */

/** @param {{ table: Table }} props */
function Miniature({ table }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    if (canvas.current) drawMiniature(canvas.current, table);
  }, [table]);
  return <canvas ref={canvas} class="felt" />;
}

/** @param {{ racer: Placing, goal: number }} props */
const TableCaption = ({ racer, goal }) => (
  <span class="table-caption numbers">
    <b>{racer.place || "–"}</b>
    <RacerName of={racer} />
    <RunMarks runs={racer.runs} goal={goal} />
  </span>
);

/** @param {{ race: RaceView }} props */
function WatchedRace({ race }) {
  const { seat } = useApp().session;
  const placed = useStandings();
  const tables = useTables(race.id);
  const ownClocks = useRoom()?.mode.own_clock;
  const rules = rulesOf(race.options);
  const enlarged = useRef(/** @type {HTMLElement | null} */ (null));
  const [chosen, choose] = useState(/** @type {number | null} */ (null));
  const seen = placed.filter((racer) => tables.has(racer.seat));
  const large =
    seen.find((racer) => racer.seat === chosen) ??
    seen.find((racer) => racer.seat !== seat && racer.status === "racing") ??
    seen[0];
  // Stay with the first table shown. One that switched with each change of lead could not be
  // followed.
  useEffect(() => choose(large?.seat ?? null), [large?.seat]);

  /** @param {Placing} racer */
  const miniature = (racer) => (
    <button
      key={racer.seat}
      type="button"
      class="miniature"
      aria-pressed={racer === large}
      onClick={() => {
        choose(racer.seat);
        enlarged.current?.scrollIntoView({ block: "nearest" });
      }}
    >
      <Miniature table={/** @type {Table} */ (tables.get(racer.seat))} />
      <TableCaption racer={racer} goal={rules.goal} />
    </button>
  );
  return (
    <div class={large ? "watching with-tables" : "watching"}>
      {large && (
        <section class="panel enlarged" ref={enlarged} aria-label={t("watch-enlarged")}>
          <TableCaption racer={large} goal={rules.goal} />
          <SideTable
            key={large.seat}
            table={/** @type {Table} */ (tables.get(large.seat))}
            rules={rules}
          />
        </section>
      )}
      <section class="panel watched-standings">
        <div class="watch-heading numbers">
          <h2>{t("standings-title")}</h2>
          {!ownClocks && <RaceClock race={race} />}
        </div>
        <LiveStandings />
        {!large && !ownClocks && !race.options.open_boards && (
          <p class="muted small">{t("watch-closed")}</p>
        )}
      </section>
      <section class="panel watched-chart">
        <h2>{t("chart-title")}</h2>
        <RaceChart />
      </section>
      {seen.length > 1 && (
        <section class="miniatures" aria-label={t("watch-all-tables")}>
          {seen.toSorted((a, b) => a.seat - b.seat).map(miniature)}
        </section>
      )}
    </div>
  );
}

export function WatchScreen() {
  const room = useRoom();
  useWakeLock(true);
  if (!room?.race) return null;
  if (room.phase === "countdown")
    return (
      <div class="panel">
        <Countdown race={room.race} />
      </div>
    );
  return <WatchedRace key={room.race.id} race={room.race} />;
}

/** The whole page for a racer who is done. @param {{ chat: ComponentChildren }} props */
export function WatchOthers({ chat }) {
  const app = useApp();
  return (
    <main class="watch-others">
      <header class="actions">
        <h1>{t("watch-others")}</h1>
        {chat}
        <Button onClick={() => app.leave()}>{t("outcome-leave")}</Button>
      </header>
      <WatchScreen />
      <LanguagePicker />
    </main>
  );
}
