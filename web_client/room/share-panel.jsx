import { clockTime } from "../state/formats.js";
import { t } from "../state/text.js";
import { CopyButton } from "../ui/share.jsx";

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
  return (
    <section class="panel news">
      <h2>{t("share-result-title")}</h2>
      <p class="share-text" translate={false}>
        {text}
      </p>
      <CopyButton text={text}>{t("share-result-copy")}</CopyButton>
    </section>
  );
}
