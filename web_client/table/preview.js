// Cards away from the table, for other pages. Each is as wide as its parent.

import { h } from "../vendor/preact.js";
import { faceMarkup, SUIT_PATHS } from "./faces.js";

/** @param {{ kind: "back" | "felt", id: string }} props */
export const LookPreview = ({ kind, id }) =>
  h(
    "div",
    { class: "felt look-preview", [`data-${kind}`]: id, "aria-hidden": "true" },
    kind === "back" && [0, 1, 2].map(() => h("div", { class: "card back" })),
  );

/** @param {{ card: string }} props */
export const CardFace = ({ card }) =>
  h("div", {
    class: "card alone",
    "data-suit": card[1],
    "aria-hidden": "true",
    dangerouslySetInnerHTML: { __html: faceMarkup(card, "full") },
  });

/** @param {{ suit: string }} props */
export const SuitGlyph = ({ suit }) =>
  h(
    "svg",
    { class: "suit-glyph", viewBox: "-11 -11 22 22", "aria-hidden": "true" },
    h("path", { d: SUIT_PATHS[suit] }),
  );
