/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { Mood } from "./mascot.js" */
import { t } from "../app/text.js";
import { h } from "../vendor/preact.js";
import { Mascot } from "./mascot.js";

/**
 * What stands in for content that is empty, late or lost. The children are the ways on.
 * @param {{mood: Mood, title: string, text?: ComponentChildren, page?: boolean, children?: ComponentChildren}} props
 *   `page` when it is all that the page holds
 */
export const State = ({ mood, title, text, page = false, children }) =>
  h(
    "div",
    { class: page ? "state whole" : "state" },
    h(Mascot, { mood }),
    h(page ? "h1" : "h2", null, title),
    text && h("p", { class: "muted" }, text),
    children && h("div", { class: "actions" }, children),
  );

/**
 * It fades in late, so that a quick answer shows no flash.
 * @param {{text?: string}} props
 */
export const Loading = ({ text = t("loading") }) =>
  h(
    "div",
    { class: "state loading", role: "status" },
    h(Mascot, { mood: "waiting" }),
    h("p", { class: "muted" }, text),
  );
