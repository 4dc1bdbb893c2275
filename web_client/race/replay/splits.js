import { t } from "../../app/text.js";
import { Button } from "../../ui/button.js";
import { raceTime } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";

/** @import { TimedGame } from "./timed-game.js" */

/**
 * When each game cleared each run, with the earlier time marked.
 * @param {{ sides: { name: string, game: TimedGame }[], seek: (time: number) => void }} props
 */
export function Splits({ sides, seek }) {
  const runs = Array.from({ length: sides[0].game.rules.goal }, (_, run) => run);
  /** @param {TimedGame} game @param {number} run */
  const split = (game, run) => {
    const time = game.splits.at(run);
    if (time === undefined) return h("td", { class: "muted" }, "–");
    const first = sides.every((other) => time <= (other.game.splits.at(run) ?? time));
    const look = first ? "quiet small first" : "quiet small";
    return h("td", null, h(Button, { look, onClick: () => seek(time) }, raceTime(time)));
  };
  const headings = [t("splits-title"), ...runs.map((run) => t("splits-run", { run: run + 1 }))];
  const rows = sides.map(({ name, game }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("bdi", null, name)),
      runs.map((run) => split(game, run)),
    ),
  );
  return h(
    "div",
    { class: "splits numbers", role: "region", "aria-label": t("splits-label"), tabIndex: 0 },
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          headings.map((text) => h("th", null, text)),
        ),
      ),
      h("tbody", null, rows),
    ),
  );
}
