import { useNow } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { dateTime, duration } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";

/** When a challenge's round closes. Seconds show only near the end. @param {{closesAt: number}} props */
export function TimeLeft({ closesAt }) {
  const seconds = Math.max(0, Math.ceil((closesAt - useNow(1000)) / 1000));
  const left = duration(seconds > 300 ? 60 * Math.round(seconds / 60) : seconds);
  return h("span", null, t("challenge-closes", { left, when: dateTime(closesAt) }));
}
