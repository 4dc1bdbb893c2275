import { dateTime, duration } from "../../state/formats.js";
import { useNow } from "../../state/hooks.js";
import { t } from "../../state/text.js";

/** When a challenge's round closes. Seconds show only near the end. @param {{closesAt: number}} props */
export function TimeLeft({ closesAt }) {
  const seconds = Math.max(0, Math.ceil((closesAt - useNow(1000)) / 1000));
  const left = duration(seconds > 300 ? 60 * Math.round(seconds / 60) : seconds);
  return <span>{t("challenge-closes", { left, when: dateTime(closesAt) })}</span>;
}
