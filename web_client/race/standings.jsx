// Everyone in the race, live. The columns stand in the order in which they rank.

import { rulesOf } from "../game/rules.js";
import { clockTime } from "../state/formats.js";
import { useApp, useRoom } from "../state/hooks.js";
import { t } from "../state/text.js";
import { RacerName, RunMarks, turned, useStateOf } from "./lanes.jsx";
import { usePlacings } from "./my-clock.jsx";

/** @import { Placing } from "../net/messages.js" */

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
    return (
      <tr key={racer.seat} class={racer.seat === seat ? `${state} mine` : state}>
        <td>{racer.place || "–"}</td>
        <th scope="row">
          <RacerName of={racer} />
        </th>
        <td>
          <RunMarks runs={racer.runs} goal={goal} />
        </td>
        <td>{turned(racer)}</td>
        {deciders.map((column) => (
          <td>{column === "score" ? racer.score : state !== "racing" && time()}</td>
        ))}
      </tr>
    );
  }

  const headings = ["place", "racer", "runs", "turned", ...deciders].map((column) => (
    <th scope="col">
      <span>{t(`standings-${column}`)}</span>
    </th>
  ));
  return (
    <div class="live-standings numbers" role="region" aria-label={t("standings-live")} tabIndex={0}>
      <table>
        <thead>
          <tr>{headings}</tr>
        </thead>
        <tbody>{usePlacings().map(row)}</tbody>
      </table>
    </div>
  );
}
