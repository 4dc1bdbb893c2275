/** @import { Mood } from "../ui/mascot.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { Mascot } from "../ui/mascot.js";
import { h } from "../vendor/preact.js";

/**
 * The top of a room's page. The children are its buttons, which a phone keeps under the thumb.
 * @param {{mood?: Mood, title: ComponentChildren, note: ComponentChildren, children?: ComponentChildren}} props
 */
export const Heading = ({ mood, title, note, children }) =>
  h(
    "header",
    { class: "room-head" },
    mood && h(Mascot, { mood }),
    h(
      "div",
      { class: "room-title" },
      h("h1", null, h("bdi", null, title)),
      h("p", { class: "muted" }, note),
    ),
    h("div", { class: "room-buttons" }, children),
  );
