// A race from the outside: standings, the chart and, where the room allows, the racers' tables.

import { useApp, useRoom, useSignal, useStandings } from "../app/hooks.js";
import { later } from "../app/later.js";
import { drawMiniature } from "../table/miniature.js";
import { Button } from "../ui/button.js";
import { h, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { CardTable, useLook } from "./card-table.js";
import { ProgressChart } from "./chart.js";
import { Countdown } from "./countdown.js";
import { RacerName, RunMarks } from "./lanes.js";
import { LiveStandings } from "./standings.js";
import { RaceClock } from "./stats.js";

/** @import { Placing, RaceView, Table } from "../messages.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

/** The racers' tables by seat. The server sends them only while this is in use. @param {string} race */
function useTables(race) {
  const { socket, session } = useApp();
  const entry = useSignal(session.entry);
  const [tables, setTables] = useState(/** @type {Map<number, Table>} */ (new Map()));
  useEffect(() => {
    const stop = socket.on("tables", (message) => {
      if (message.race !== race) return;
      const changed = message.tables.map(({ seat, table }) => /** @type {const} */ ([seat, table]));
      setTables((known) => new Map([...known, ...changed]));
    });
    socket.send({ t: "show_tables", show: true });
    return () => {
      stop();
      socket.send({ t: "show_tables", show: false });
    };
  }, [race, entry]);
  return tables;
}

/** @param {{ table: Table }} props */
function Miniature({ table }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    if (canvas.current) drawMiniature(canvas.current, table);
  }, [table]);
  return h("canvas", { ref: canvas, class: "felt" });
}

/** @param {{ racer: Placing }} props */
const TableCaption = ({ racer }) =>
  h(
    "span",
    { class: "table-caption numbers" },
    h("b", null, racer.place),
    h(RacerName, { of: racer }),
    h(RunMarks, { runs: racer.runs }),
  );

/** @param {{ race: RaceView }} props */
function Watching({ race }) {
  const { seat } = useApp().session;
  const placed = useStandings();
  const tables = useTables(race.id);
  const { look } = useLook();
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  const [chosen, choose] = useState(/** @type {number | null} */ (null));
  const seen = placed.filter((racer) => tables.has(racer.seat));
  const large =
    seen.find((racer) => racer.seat === chosen) ??
    seen.find((racer) => racer.seat !== seat && racer.status === "racing") ??
    seen[0];
  // The first pick holds: a table that changed hands with the lead could not be followed.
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
          stage.current?.scrollIntoView({ block: "nearest" });
        },
      },
      h(Miniature, { table: /** @type {Table} */ (tables.get(racer.seat)) }),
      h(TableCaption, { racer }),
    );
  const closed = "Tables stay hidden, because even their shape tells a rival what to play.";
  return h(
    "div",
    { class: large ? "watching with-tables" : "watching" },
    large &&
      h(
        "section",
        { class: "panel enlarged", ref: stage, "aria-label": "The enlarged table" },
        h(TableCaption, { racer: large }),
        h(
          "div",
          { class: "side-table felt", key: large.seat, ...look },
          h(CardTable, {
            table: /** @type {Table} */ (tables.get(large.seat)),
            rules: race.options,
          }),
        ),
      ),
    h(
      "section",
      { class: "panel watched-standings" },
      h(
        "div",
        { class: "watch-heading numbers" },
        h("h2", null, "Standings"),
        h(RaceClock, { race }),
      ),
      h(LiveStandings, null),
      !large && !race.options.open_boards && h("p", { class: "muted small" }, closed),
    ),
    h(
      "section",
      { class: "panel watched-chart" },
      h("h2", null, "Progress"),
      h(ProgressChart, null),
    ),
    seen.length > 1 &&
      h(
        "section",
        { class: "miniatures", "aria-label": "All tables" },
        seen.toSorted((a, b) => a.seat - b.seat).map(miniature),
      ),
  );
}

function CurrentRace() {
  const room = useRoom();
  if (!room?.race) return null;
  if (room.phase === "countdown")
    return h("div", { class: "panel" }, h(Countdown, { race: room.race }));
  return h(Watching, { key: room.race.id, race: room.race });
}

/** The whole page for a racer who is done. @param {{ chat: ComponentChildren }} props */
export function Sidelines({ chat }) {
  const app = useApp();
  return h(
    "main",
    { class: "sidelines" },
    h(
      "header",
      { class: "actions" },
      h("h1", null, "The race goes on"),
      chat,
      h(Button, { onClick: () => app.leave() }, "Leave"),
    ),
    h(WatchScreen, null),
  );
}

export const WatchScreen = later(async () => CurrentRace, { sheet: "watch" });
