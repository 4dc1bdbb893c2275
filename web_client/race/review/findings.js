// What a review found: mistakes, the last solved table, and what went well.

import { useApp } from "../../app/hooks.js";
import { rich, t } from "../../app/text.js";
import { explainWhy } from "../../table/speech.js";
import { Button } from "../../ui/button.js";
import { percent } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { reviewAddress } from "../replay/addresses.js";

/** @import { Review } from "../../messages.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */
/** @typedef {{ review: Review, onSee: (after: number) => void }} Props `onSee` shows a table. */

/** @param {Review} review @param {number} index Among the mistakes. */
export const puzzleAddress = ({ race, seat }, index) =>
  `${reviewAddress(race, seat)}&mistake=${index + 1}`;

/** @param {string} title @param {ComponentChildren[]} content */
const panel = (title, ...content) =>
  h("section", { class: "panel", "aria-live": "polite" }, h("h2", null, title), ...content);

/** @param {string} text */
const working = (text) => h("p", { class: "muted working" }, text);

/** @param {() => void} onClick */
const see = (onClick) => h(Button, { look: "small quiet", onClick }, t("review-see"));

/** A mistake's reason is not given here, because it would solve the puzzle. @param {Props & { solved: number[] }} props */
export function Mistakes({ review, solved, onSee }) {
  const { mistakes } = review;
  const title = t("review-mistakes");
  if (!mistakes) return panel(title, working(t("review-looking")));
  if (!mistakes.length) return panel(title, h("p", { class: "muted" }, t("review-no-mistakes")));
  const next = mistakes.findIndex((_, index) => !solved.includes(index));
  const items = mistakes.map(({ after, chance_played, chance_better }, index) => {
    const [played, better] = [percent(chance_played), percent(chance_better)];
    const look = index === next ? "small primary" : "small";
    const href = puzzleAddress(review, index);
    return h(
      "li",
      null,
      h("b", { class: "mistake-number", "aria-hidden": "true" }, index + 1),
      h("p", null, rich("review-mistake", { move: after + 1, played, better })),
      h(
        "div",
        { class: "actions" },
        solved.includes(index)
          ? h(Button, { look, href, icon: "check" }, t("review-solved"))
          : h(Button, { look, href }, t("review-solve")),
        see(() => onSee(after)),
      ),
    );
  });
  return panel(title, h("ol", { class: "mistakes" }, items));
}

/** @param {{ review: Review, after: number, look: string }} props */
export function PlayOn({ review: { race, seat }, after, look }) {
  const app = useApp();
  const onClick = () => app.enter({ t: "play_on", game: { race, seat }, after });
  return h(Button, { look, onClick }, t("replay-play-on"));
}

/** @param {Props & { whole: boolean }} props */
export function LastSolved({ review, whole, onSee }) {
  const { race, seat, last_solved: after } = review;
  if (review.won || review.secret) return null;
  const title = t("review-last-solved");
  if (!whole) return panel(title, working(t("review-solving")));
  if (after === null) return panel(title, h("p", { class: "muted" }, t("review-unsolved")));
  const text = () => {
    if (after === review.actions.length) return t("review-last-solved-end");
    return after ? t("review-last-solved-text", { move: after }) : t("review-last-solved-start");
  };
  return panel(
    title,
    h("p", null, text()),
    h(
      "div",
      { class: "actions" },
      h(PlayOn, { review, after, look: "small" }),
      h(Button, { look: "small", href: `${reviewAddress(race, seat)}&solution` }, t("lesson-show")),
      see(() => onSee(after)),
    ),
  );
}

/** @param {Props} props */
export function Praise({ review, onSee }) {
  if (!review.praise?.length) return null;
  const items = review.praise.map(({ after, why }) =>
    h("li", null, h("p", null, explainWhy(why)), after !== null && see(() => onSee(after))),
  );
  return panel(t("review-praise"), h("ul", { class: "praise" }, items));
}
