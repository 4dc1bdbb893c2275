/** @import { Placing } from "../messages.js" */
/** @import { GridColumn } from "../ui/grid.js" */
import { useProfile } from "../app/hooks.js";
import { turned } from "../race/lanes.js";
import { Grid, Place } from "../ui/grid.js";
import { Name } from "../ui/name.js";
import { count, raceTime } from "../ui/words.js";
import { h } from "../vendor/preact.js";

const FATES = { won: "Won", stopped: "Stopped", racing: "Cut off" };

/**
 * A race's ranking. The columns stand in the order that decides it, so that a 430 above a 500
 * explains itself.
 * @param {{players: Placing[], rankBy: "score" | "time"}} props
 */
export function ResultTable({ players, rankBy }) {
  const me = useProfile()?.player;
  const mine = (/** @type {Placing} */ { player, kind }) => player === me && kind !== "ghost";
  /** @type {GridColumn<Placing>[]} */
  const deciders = [
    { head: "Score", look: "major", cell: (line) => line.score },
    { head: "Time", cell: (line) => (line.time_ms ? raceTime(line.time_ms) : "–") },
  ];
  /** @type {GridColumn<Placing>[]} */
  const columns = [
    { head: "#", look: "rank", cell: ({ place }) => h(Place, { place }) },
    {
      head: "Player",
      look: "who",
      cell: (line) => [
        h(Name, { of: line, among: players, you: mine(line) && players.length > 1 }),
        h(
          "small",
          { class: line.status },
          FATES[line.status],
          h("span", null, ` · ${count(line.moves, "move")}`),
        ),
      ],
    },
    { head: "Runs", cell: (line) => line.runs },
    { head: "Turned", cell: turned },
    ...(rankBy === "time" ? deciders.toReversed() : deciders),
  ];
  return h(
    "div",
    { class: "result-table" },
    h(Grid, {
      label: "Results",
      columns,
      lines: players,
      mine,
      keyOf: (line) => line.seat,
    }),
  );
}
