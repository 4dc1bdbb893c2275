// The rules of the game on this table, short enough to read while its clock runs.

import { rich } from "../app/text.js";
import { rulesOf } from "../table/rules.js";
import { h } from "../vendor/preact.js";

/** @import { RoomView } from "../messages.js" */

/** @param {{ room: RoomView }} props */
export function HowToPlay({ room }) {
  const options = room.race?.options ?? room.options;
  const { goal, mixed_runs, deal_on_empty, no_peeking } = rulesOf(options);
  const points = [
    rich("how-goal", { goal }),
    rich("how-move"),
    mixed_runs ? rich("how-run-mixed") : rich("how-run"),
    rich("how-gap"),
    deal_on_empty ? rich("how-deal-on-empty") : rich("how-deal"),
    no_peeking ? rich("how-undo-no-peeking") : rich("how-undo"),
    !room.mode.solo && rich(`how-race-${options.rank_by}`),
  ];
  return h(
    "ul",
    { class: "how-to-play", tabIndex: 0 },
    points.map((point) => point && h("li", null, point)),
  );
}
