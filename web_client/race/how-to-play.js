// The rules of the game on this table, short enough to read while its clock runs.

import { rich, t } from "../app/text.js";
import { rulesOf } from "../table/rules.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact.js";
import { modeOf } from "./mode.js";

/** @import { RoomView } from "../messages.js" */

/** @param {{ room: RoomView, onClose: () => void }} props */
export function HowToPlay({ room, onClose }) {
  const options = room.race?.options ?? room.options;
  const { goal, mixed_runs, deal_on_empty, no_peeking } = rulesOf(options);
  const points = [
    rich("how-goal", { goal }),
    rich("how-move"),
    mixed_runs ? rich("how-run-mixed") : rich("how-run"),
    rich("how-gap"),
    deal_on_empty ? rich("how-deal-on-empty") : rich("how-deal"),
    no_peeking ? rich("how-undo-no-peeking") : rich("how-undo"),
    !modeOf(room).solo && rich(`how-race-${options.rank_by}`),
  ];
  return [
    h(
      "ul",
      { class: "how-to-play", tabIndex: 0 },
      points.map((point) => point && h("li", null, point)),
    ),
    h(
      "div",
      { class: "actions end" },
      modeOf(room).timed && h("p", { class: "muted small" }, t("how-clock-runs")),
      h(Button, { look: "primary", onClick: onClose }, t("how-close")),
    ),
  ];
}
