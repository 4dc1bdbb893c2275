// A back or a felt away from the table, as wide as its parent.

import { h } from "../vendor/preact.js";

/** @param {{ kind: "back" | "felt", id: string }} props */
export const LookPreview = ({ kind, id }) =>
  h(
    "div",
    { class: "felt look-preview", [`data-${kind}`]: id, "aria-hidden": "true" },
    kind === "back" && [0, 1, 2].map(() => h("div", { class: "card back" })),
  );
