import { t } from "../app/text.js";
import { CopyButton } from "../ui/share.js";
import { clockTime } from "../ui/words.js";
import { h } from "../vendor/preact.js";

/**
 * How a game went, without a card of it.
 * @param {{runs: number, score: number, time_ms: number}} game
 * @param {number} goal the runs that win
 */
export const gameLines = ({ runs, score, time_ms }, goal) => [
  "🟨".repeat(runs) + "⬛".repeat(Math.max(0, goal - runs)),
  t("share-score", { score, time: clockTime(time_ms) }),
];

/** A result to paste into a chat. @param {{lines: (string | false | null | undefined)[]}} props */
export function SharePanel({ lines }) {
  const text = lines.filter(Boolean).join("\n");
  return h(
    "section",
    { class: "panel news" },
    h("h2", null, t("share-result-title")),
    h("p", { class: "share-text", translate: false }, text),
    h(CopyButton, { text }, t("share-result-copy")),
  );
}
