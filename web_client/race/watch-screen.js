// A race from the outside: standings, the chart and, where the room allows, the racers' tables.

import { useApp, useRoom, useStandings } from "../app/hooks.js";
import { t } from "../app/text.js";
import { drawMiniature } from "../table/miniature.js";
import { rulesOf } from "../table/rules.js";
import { Button } from "../ui/button.js";
import { LanguagePicker } from "../ui/language-picker.js";
import { h, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { SideTable } from "./card-table.js";
import { ProgressChart } from "./chart.js";
import { Countdown } from "./countdown.js";
import { RacerName, RunMarks } from "./lanes.js";
import { useTables } from "./racer-tables.js";
import { LiveStandings } from "./standings.js";
import { RaceClock } from "./stats.js";
import { useWakeLock } from "./wake-lock.js";

/** @import { Placing, RaceView, Table } from "../messages.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

/** @param {{ table: Table }} props */
function Miniature({ table }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    if (canvas.current) drawMiniature(canvas.current, table);
  }, [table]);
  return h("canvas", { ref: canvas, class: "felt" });
}

/** @param {{ racer: Placing, goal: number }} props */
const TableCaption = ({ racer, goal }) =>
  h(
    "span",
    { class: "table-caption numbers" },
    h("b", null, racer.place),
    h(RacerName, { of: racer }),
    h(RunMarks, { runs: racer.runs, goal }),
  );

/** @param {{ race: RaceView }} props */
function Watching({ race }) {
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
  // The first pick holds: a table that changed with the lead could not be followed.
  useEffect(() => choose(large?.seat ?? null), [large?.seat]);

  /** @param {Placing} racer */
  const miniature = (racer) =>
    h(
      "button",
      {
        key: racer.seat,
        type: "button",
        class: "miniature",
        "aria-pressed": racer === large,
        onClick: () => {
          choose(racer.seat);
          enlarged.current?.scrollIntoView({ block: "nearest" });
        },
      },
      h(Miniature, { table: /** @type {Table} */ (tables.get(racer.seat)) }),
      h(TableCaption, { racer, goal: rules.goal }),
    );
  return h(
    "div",
    { class: large ? "watching with-tables" : "watching" },
    large &&
      h(
        "section",
        { class: "panel enlarged", ref: enlarged, "aria-label": t("watch-enlarged") },
        h(TableCaption, { racer: large, goal: rules.goal }),
        h(SideTable, {
          key: large.seat,
          table: /** @type {Table} */ (tables.get(large.seat)),
          rules,
        }),
      ),
    h(
      "section",
      { class: "panel watched-standings" },
      h(
        "div",
        { class: "watch-heading numbers" },
        h("h2", null, t("standings-title")),
        !ownClocks && h(RaceClock, { race }),
      ),
      h(LiveStandings, null),
      !large &&
        !ownClocks &&
        !race.options.open_boards &&
        h("p", { class: "muted small" }, t("watch-closed")),
    ),
    h(
      "section",
      { class: "panel watched-chart" },
      h("h2", null, t("chart-title")),
      h(ProgressChart, null),
    ),
    seen.length > 1 &&
      h(
        "section",
        { class: "miniatures", "aria-label": t("watch-all-tables") },
        seen.toSorted((a, b) => a.seat - b.seat).map(miniature),
      ),
  );
}

export function WatchScreen() {
  const room = useRoom();
  useWakeLock(true);
  if (!room?.race) return null;
  if (room.phase === "countdown")
    return h("div", { class: "panel" }, h(Countdown, { race: room.race }));
  return h(Watching, { key: room.race.id, race: room.race });
}

/** The whole page for a racer who is done. @param {{ chat: ComponentChildren }} props */
export function WatchOthers({ chat }) {
  const app = useApp();
  return h(
    "main",
    { class: "watch-others" },
    h(
      "header",
      { class: "actions" },
      h("h1", null, t("watch-others")),
      chat,
      h(Button, { onClick: () => app.leave() }, t("outcome-leave")),
    ),
    h(WatchScreen, null),
    h(LanguagePicker, null),
  );
}
