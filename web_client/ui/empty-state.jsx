/** @import { ComponentChildren } from "preact" */
/** @import { Mood } from "./mascot.jsx" */
import { t } from "../state/text.js";
import { Mascot } from "./mascot.jsx";

/**
 * What stands in for content that is empty, late or lost. The children are the buttons that lead on
 * from it.
 * @param {{mood: Mood, title: string, text?: ComponentChildren, page?: boolean, children?: ComponentChildren}} props
 *   `page` when it is all that the page holds
 */
export const EmptyState = ({ mood, title, text, page = false, children }) => (
  <div class={page ? "state whole" : "state"}>
    <Mascot mood={mood} />
    {page ? <h1>{title}</h1> : <h2>{title}</h2>}
    {text && <p class="muted">{text}</p>}
    {children && <div class="actions">{children}</div>}
  </div>
);

/**
 * It fades in late, so that a quick answer shows no flash.
 * @param {{text?: string}} props
 */
export const Loading = ({ text = t("loading") }) => (
  <div class="state loading" role="status">
    <Mascot mood="waiting" />
    <p class="muted">{text}</p>
  </div>
);
