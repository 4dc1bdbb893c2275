// Everyone in the race, live. The columns stand in the order in which they rank.

import { useApp, useStandings } from "../app/hooks.js";
import { clockTime } from "../ui/words.js";
import { h } from "../vendor/preact.js";
import { RacerName, RunMarks, turned } from "./lanes.js";

/** @param {{ limit?: number }} props `limit` shows only so many leaders. */
export function LiveStandings({ limit }) {
  const { seat } = useApp().session;
  const placed = useStandings();
  const headings = ["Place", "Racer", "Runs", "Turned", "Score", "Time"];
  const rows = placed
    .slice(0, limit)
    .map((racer) =>
      h(
        "tr",
        { key: racer.seat, class: `${racer.status}${racer.seat === seat ? " mine" : ""}` },
        h("td", null, racer.place),
        h("th", { scope: "row" }, h(RacerName, { of: racer })),
        h("td", null, h(RunMarks, { runs: racer.runs })),
        h("td", null, turned(racer)),
        h("td", null, racer.score),
        h(
          "td",
          null,
          { racing: "", stopped: "stopped", won: clockTime(racer.time_ms) }[racer.status],
        ),
      ),
    );
  return h(
    "div",
    {
      class: "live-standings numbers",
      role: "region",
      "aria-label": "Live standings",
      tabIndex: 0,
    },
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          headings.map((name) => h("th", { scope: "col" }, h("span", null, name))),
        ),
      ),
      h("tbody", null, rows),
    ),
    placed.length > rows.length &&
      h("p", { class: "muted" }, `and ${placed.length - rows.length} more`),
  );
}
