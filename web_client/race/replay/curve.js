// The chance to win along a game. A slope is a choice, and an upright step is the luck of a card.

import { rich, t } from "../../app/text.js";
import { percent } from "../../ui/words.js";
import { h, useMemo } from "../../vendor/preact.js";

/** @import { Review } from "../../messages.js" */

/** The two lines, as paths on 100 by 100 units. @param {Review} review */
function paths({ chances, luck, actions }) {
  const luckAt = new Map(luck);
  const y = (/** @type {number} */ chance) => (100 - 100 * chance).toFixed(1);
  let [choices, draws] = ["", ""];
  for (const [after, chance] of chances) {
    const x = ((100 * after) / (actions.length || 1)).toFixed(2);
    const chosen = chance - (luckAt.get(after) ?? 0);
    choices += `${choices ? "L" : "M"}${x} ${y(chosen)}`;
    if (chosen === chance) continue;
    choices += `M${x} ${y(chance)}`;
    draws += `M${x} ${y(chosen)}V${y(chance)}`;
  }
  return { choices, draws };
}

/**
 * @param {object} props
 * @param {Review} props.review
 * @param {number} props.after How many actions have been played.
 * @param {(after: number) => void} props.onSeek
 */
export function Curve({ review, after, onSeek }) {
  const { choices, draws } = useMemo(() => paths(review), [review]);
  const count = review.actions.length;
  /** A long game's points are thinned. @param {number} played */
  const chanceAt = (played) => review.chances.findLast(([at]) => at <= played)?.[1] ?? 0;
  /** @param {number} played */
  const spot = (played) => ({
    left: `${(100 * played) / (count || 1)}%`,
    bottom: `${100 * chanceAt(played)}%`,
  });
  const chance = percent(chanceAt(after));
  return h(
    "figure",
    { class: "curve numbers" },
    h(
      "figcaption",
      null,
      h("span", { title: t("curve-whose") }, rich("curve-title", { chance })),
      h("small", { class: "choices" }, t("curve-choices")),
      h("small", { class: "luck" }, t("curve-luck")),
    ),
    h(
      "div",
      { class: "curve-plot", dir: "ltr" },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
        h("path", { class: "levels", d: "M0 0h100M0 50h100M0 100h100" }),
        h("path", { class: "luck", d: draws }),
        h("path", { class: "choices", d: choices }),
      ),
      review.mistakes?.map((mistake, index) =>
        h(
          "b",
          { class: "mistake-number", style: spot(mistake.after), "aria-hidden": "true" },
          index + 1,
        ),
      ),
      h("span", { class: "curve-now", style: { left: spot(after).left } }),
      h("input", {
        type: "range",
        max: count,
        value: after,
        "aria-label": t("curve-label"),
        "aria-valuetext": t("curve-value", { move: after, chance }),
        onInput: (/** @type {Event} */ event) =>
          onSeek(/** @type {HTMLInputElement} */ (event.target).valueAsNumber),
      }),
    ),
  );
}
