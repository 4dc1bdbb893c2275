// The rules of the game on this table, short enough to read while its clock runs.

import { rulesOf } from "../game/rules.js";
import { rich } from "../ui/rich.jsx";

/** @import { RoomView } from "../net/messages.js" */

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
  return (
    <ul class="how-to-play" tabIndex={0}>
      {points.map((point) => point && <li>{point}</li>)}
    </ul>
  );
}
