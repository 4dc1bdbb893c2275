// Everyone in the race, live. The columns stand in the order in which they rank.

import { useApp, useRoom } from "../app/hooks.js";
import { t } from "../app/text.js";
import { rulesOf } from "../table/rules.js";
import { clockTime } from "../ui/words.js";
import { h } from "../vendor/preact.js";
import { RacerName, RunMarks, turned, useStateOf } from "./lanes.js";
import { usePlacings } from "./my-clock.js";

/** @import { Placing } from "../messages.js" */

export function LiveStandings() {
  const { seat } = useApp().session;
  const options = useRoom()?.race?.options;
  const { goal } = rulesOf(options);
  const stateOf = useStateOf();
  const deciders = options?.rank_by === "time" ? ["time", "score"] : ["score", "time"];

  /** @param {Placing} racer */
  function row(racer) {
    const state = stateOf(racer);
    const time = () => (state === "won" ? clockTime(racer.time_ms) : t(`racer-${state}`));
    return h(
      "tr",
      { key: racer.seat, class: racer.seat === seat ? `${state} mine` : state },
      h("td", null, racer.place),
      h("th", { scope: "row" }, h(RacerName, { of: racer })),
      h("td", null, h(RunMarks, { runs: racer.runs, goal })),
      h("td", null, turned(racer)),
      deciders.map((column) =>
        h("td", null, column === "score" ? racer.score : state !== "racing" && time()),
      ),
    );
  }

  const headings = ["place", "racer", "runs", "turned", ...deciders].map((column) =>
    h("th", { scope: "col" }, h("span", null, t(`standings-${column}`))),
  );
  return h(
    "div",
    {
      class: "live-standings numbers",
      role: "region",
      "aria-label": t("standings-live"),
      tabIndex: 0,
    },
    h(
      "table",
      null,
      h("thead", null, h("tr", null, headings)),
      h("tbody", null, usePlacings().map(row)),
    ),
  );
}
